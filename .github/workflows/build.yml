# Runs the tests, and builds the studio's packages on each system. See docs/installers.md.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # Linking another system's modules takes a JDK of their own version, so every job has the same one.
  JAVA_VERSION: 17.0.18

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: ${{ env.JAVA_VERSION }}
          cache: maven
      - run: ./test

  # Every studio brings the players for Linux and for Windows, and so needs the modules of both.
  modules:
    if: github.event_name != 'pull_request'
    strategy:
      matrix:
        os: [ubuntu-24.04, windows-2022]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 10
    steps:
      - uses: actions/setup-java@v4
        id: java
        with:
          distribution: temurin
          java-version: ${{ env.JAVA_VERSION }}
      - uses: actions/upload-artifact@v4
        with:
          name: jdk-${{ runner.os }}
          path: |
            ${{ steps.java.outputs.path }}/jmods
            ${{ steps.java.outputs.path }}/release
          retention-days: 1

  package:
    needs: [test, modules]
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: ${{ env.JAVA_VERSION }}
          cache: maven
      - uses: actions/download-artifact@v4
        with:
          pattern: jdk-*
          path: installers/target/jdks
      - run: installers/package --jdk "$JAVA_HOME" --jdk installers/target/jdks/jdk-Linux --jdk installers/target/jdks/jdk-Windows
      - uses: actions/upload-artifact@v4
        with:
          name: deckle-${{ runner.os }}
          path: installers/target/packages
          compression-level: 0
          if-no-files-found: error
