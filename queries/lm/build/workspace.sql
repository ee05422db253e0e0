-- Empty temporary tables that hide the file's model tables from this session.
CREATE OR REPLACE TEMP TABLE lx_lm_models AS FROM lx.lx_lm_models LIMIT 0;
CREATE OR REPLACE TEMP TABLE lx_lm_ngrams AS FROM lx.lx_lm_ngrams LIMIT 0;
CREATE OR REPLACE TEMP TABLE lx_lm_contexts AS FROM lx.lx_lm_contexts LIMIT 0;
CREATE OR REPLACE TEMP TABLE lx_lm_nouns AS FROM lx.lx_lm_nouns LIMIT 0;
CREATE OR REPLACE TEMP TABLE lx_lm_proxies AS FROM lx.lx_lm_proxies LIMIT 0;
CREATE OR REPLACE TEMP TABLE lx_lm_followers AS FROM lx.lx_lm_followers LIMIT 0;
CREATE OR REPLACE TEMP TABLE lx_lm_skips AS FROM lx.lx_lm_skips LIMIT 0;
CREATE OR REPLACE TEMP TABLE lx_lm_skip_contexts AS FROM lx.lx_lm_skip_contexts LIMIT 0;
