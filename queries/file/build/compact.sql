-- Copies all that is alive in the file, users' objects included, to the new file attached as lx_compact.
COPY FROM DATABASE lx TO lx_compact;
CHECKPOINT lx_compact;
