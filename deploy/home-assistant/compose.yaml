# slotlight as Home Assistant's conversation agent. See docs/home-assistant.md.
name: slotlight-home

services:
  slotlight:
    build: ../..
    command: [serve, home-en]
    restart: unless-stopped
    # Wyoming has no key. The default suits a Home Assistant on this machine's own network stack.
    ports: ["${WYOMING_ADDRESS:-127.0.0.1}:10500:10500"]
    extra_hosts: ["host.docker.internal:host-gateway"]
    environment:
      SLOTLIGHT_HOME_ASSISTANT: ${HOME_ASSISTANT_URL:-http://host.docker.internal:8123}
      SLOTLIGHT_HOME_ASSISTANT_TOKEN: ${HOME_ASSISTANT_TOKEN:?put a long-lived access token in deploy/home-assistant/.env}
      SLOTLIGHT_HOST: 127.0.0.1 # HTTP is for the health check alone
      SLOTLIGHT_WYOMING_HOST: 0.0.0.0
      SLOTLIGHT_WYOMING_PORT: "10500"
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
