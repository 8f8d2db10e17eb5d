.log_even_score = {5, 0, 0, 0},
.log_spread = {4.5, 0, 0, 0},
