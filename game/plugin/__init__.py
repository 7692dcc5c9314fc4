"""The parts of a rule set, and the registry of rule sets."""
