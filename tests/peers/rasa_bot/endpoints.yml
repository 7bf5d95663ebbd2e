nlu:
  url: ${NLU_URL}
  token: ${SLOTLIGHT_API_KEY}
