"""The pages that teach: rules, techniques and a worked board."""
