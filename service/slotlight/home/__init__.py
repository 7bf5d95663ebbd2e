"""From what is said in a house to the intents that Home Assistant may run. `agent.Agent` calls the rest."""
