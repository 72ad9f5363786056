two-queens: "These {0} queens"
