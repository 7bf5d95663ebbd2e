name: slotlight
version: 0.1.0
slug: slotlight
description: A fast local conversation agent that understands everyday speech
arch: [aarch64, amd64]
startup: application
init: true
homeassistant_api: true
discovery: [wyoming]
# Only Home Assistant and other add-ons reach the port, unless it is given a number here.
ports:
  10500/tcp: null
ports_description:
  10500/tcp: Wyoming, which has no authentication
map:
  - type: share
    read_only: true
options:
  model: home-en
schema:
  model: str
