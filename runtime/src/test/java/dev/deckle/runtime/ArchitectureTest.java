package dev.deckle.runtime;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import dev.deckle.shared.Layers;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final Layers LAYERS = Layers.of("dev.deckle.runtime");

  @Test
  void packagesOnlyUseThoseBelowThem() {
    LAYERS.checkOrder(
        "input physics",
        "sim",
        "mechanic",
        "game",
        "autopilot save",
        "replay",
        "run",
        "present",
        "platform",
        "app");
  }

  @Test
  void theSimulationSeesNoRendererDeviceClockOrFile() {
    LAYERS.forbid(
        "input sim mechanic game autopilot",
        "it must run the same with no window",
        "com.jme3..",
        "org.lwjgl..",
        "java.awt..",
        "java.time..",
        "java.nio.file..",
        "java.io..",
        "dev.deckle.shared.io..");
    noClasses()
        .that()
        .resideInAnyPackage("..sim..", "..mechanic..", "..game..", "..physics..")
        .should()
        .accessClassesThat()
        .belongToAnyOf(System.class)
        .because("time comes only from ticks")
        .check(LAYERS.classes());
  }

  @Test
  void onlyOnePackageKnowsOpenVr() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..platform.vr.openvr")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.lwjgl.openvr")
        .because("another runtime must need only another Headset")
        .check(LAYERS.classes());
  }

  @Test
  void noMechanicKnowsAnother() {
    slices()
        .matching("..mechanic.(*)..")
        .should()
        .notDependOnEachOther()
        .because("mechanics meet only through events")
        .check(LAYERS.classes());
  }
}
