treari-hint-press = Field what you can and go for their lives.
