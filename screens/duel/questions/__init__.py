"""What the duel asks, phase by phase. Every question can be answered by typing too."""
