name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian has Chromium, Firefox and WebKit's driver as plain packages.
    container: node:20-bookworm
    timeout-minutes: 90
    env:
      # Firefox will not run as root in a home folder that belongs to another user.
      HOME: /root
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
