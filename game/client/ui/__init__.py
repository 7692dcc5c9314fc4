"""Drawing and input that know nothing of wargames: colours, type, buttons and dialogs."""
