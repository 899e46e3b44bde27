toy-card-text = Vale { $value }.
