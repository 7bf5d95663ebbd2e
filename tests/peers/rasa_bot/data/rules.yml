version: "3.1"

rules:
  - rule: ask for a genre
    steps:
      - intent: play_music
      - action: music_form
      - active_loop: music_form

  - rule: play it
    condition:
      - active_loop: music_form
    steps:
      - action: music_form
      - active_loop: null
      - action: utter_playing

  - rule: weather
    steps:
      - intent: weather_query
      - action: utter_weather

  - rule: fallback
    steps:
      - intent: nlu_fallback
      - action: utter_rephrase
