package dev.deckle.shared;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final Layers LAYERS = Layers.of("dev.deckle.shared");
  private static final String[] VALUES = {
    "math problem",
    "schema",
    "geometry curve drawing vision",
    "handling linking material movement strings text",
    "effect expression",
    "model rule",
    "screen sound",
    "timeline",
    "scene",
    "terrain",
    "component playthrough",
    "project",
    "catalog figurine flatten menu reticle",
    "appearance merge",
    "validation"
  };

  @Test
  void packagesOnlyUseThoseBelowThem() {
    LAYERS.checkOrder(
        Stream.concat(Stream.of(VALUES), Stream.of("io protocol")).toArray(String[]::new));
  }

  @Test
  void itSeesNeitherToolkitNorEngine() {
    LAYERS.forbid(
        "", "the studio and the game both run it", "javafx..", "com.jme3..", "org.lwjgl..");
  }

  @Test
  void valuesKnowNothingOfTheirFiles() {
    LAYERS.forbid(
        String.join(" ", VALUES),
        "descriptors alone drive the format",
        "com.fasterxml..",
        "de.javagl..");
  }
}
