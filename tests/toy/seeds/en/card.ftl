toy-card-text = Worth { $value }.
