"""A match at one keyboard, with no Textual: its flow, questions, privacy and text play."""
