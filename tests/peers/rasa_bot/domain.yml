# The intents and entities are the shipped model's.
version: "3.1"

intents: [play_music, weather_query]
entities: [music_genre, place_name]

slots:
  music_genre:
    type: text
    influence_conversation: false
    mappings:
      - { type: from_entity, entity: music_genre }
  place_name:
    type: text
    influence_conversation: false
    mappings:
      - { type: from_entity, entity: place_name }

forms:
  music_form:
    required_slots: [music_genre]

responses:
  utter_ask_music_genre:
    - text: Which genre?
      buttons:
        - { title: Blues, payload: '/play_music{{"music_genre": "blues"}}' }
  utter_playing:
    - text: Playing {music_genre}.
  utter_weather:
    - text: It is sunny in {place_name}.
  utter_rephrase:
    - text: Please say that another way.
