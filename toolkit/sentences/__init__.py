"""What sentence similarity needs beyond SQL: fitting, parsing and drawing. These import slow libraries."""
