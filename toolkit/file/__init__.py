"""The file as a whole: ad-hoc SQL, checks, upgrades and exports."""
