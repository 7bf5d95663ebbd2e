"""What is known of slot types besides their examples: values, synonyms and patterns."""
