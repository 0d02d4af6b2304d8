package dev.deckle.studio;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import dev.deckle.shared.Layers;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final Layers LAYERS = Layers.of("dev.deckle.studio");

  @Test
  void packagesOnlyUseThoseBelowThem() {
    LAYERS.checkOrder(
        "document process",
        "edit",
        "tool exchange export play",
        "ui",
        "inspector viewport outline problems help",
        "assets editor",
        "cli",
        "app");
  }

  @Test
  void editingSeesNoToolkit() {
    LAYERS.forbid(
        "document edit tool exchange export play process cli",
        "it must work with no display",
        "javafx..",
        "org.controlsfx..",
        "org.fxyz3d..");
  }

  @Test
  void nativeCodeStaysInChildProcesses() {
    LAYERS.forbid(
        "", "a native crash must never lose an edit", "dev.deckle.runtime..", "com.jme3..");
    noClasses()
        .that()
        .haveNameNotMatching(".*\\.exchange\\.Assimp.*")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.lwjgl..")
        .check(LAYERS.classes());
  }
}
