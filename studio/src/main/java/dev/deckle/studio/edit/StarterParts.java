package dev.deckle.studio.edit;

import dev.deckle.shared.component.companion.CompanionPart;
import dev.deckle.shared.geometry.hull.BlockOut;
import dev.deckle.shared.geometry.hull.Kit;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import java.util.List;
import java.util.stream.Stream;

/** The block-out parts that a project's first companion kit comes with. */
final class StarterParts {
  /** A part's name, its place and its shape. */
  record Starter(String name, CompanionPart.Role role, BlockOut shape) {}

  private static final Surface CREAM = surface("Cream", 0xf6e7c8);
  private static final Surface INK = surface("Ink", 0x2a2d3a);
  private static final Surface CORAL = surface("Coral", 0xf0735a);
  private static final Surface TEAL = surface("Teal", 0x3fb5a8);
  private static final Surface GOLD = surface("Gold", 0xf2c14e);
  private static final Surface PLUM = surface("Plum", 0x8467c4);

  private StarterParts() {}

  static List<Starter> all() {
    return List.of(
        head(
            "Square head",
            new Kit(CREAM)
                .block(Vec3.ZERO, new Vec3(0.2, 0.17, 0.18))
                .in(GOLD)
                .rod(Vec3.UP.times(0.17), Vec3.UP.times(0.22), 0.008)
                .block(Vec3.UP.times(0.22), Vec3.ONE.times(0.035))),
        head(
            "Head with ears",
            new Kit(CREAM)
                .rod(new Vec3(0, 0.1, -0.09), new Vec3(0, 0.1, 0.07), 0.1)
                .in(CORAL)
                .rod(new Vec3(-0.075, 0.19, -0.02), new Vec3(-0.075, 0.19, 0.01), 0.04)
                .rod(new Vec3(0.075, 0.19, -0.02), new Vec3(0.075, 0.19, 0.01), 0.04)),
        head(
            "Head with a hat",
            new Kit(CREAM)
                .rod(Vec3.ZERO, Vec3.UP.times(0.15), 0.095)
                .in(PLUM)
                .rod(Vec3.UP.times(0.15), Vec3.UP.times(0.162), 0.13)
                .rod(Vec3.UP.times(0.162), Vec3.UP.times(0.24), 0.07)),
        new Starter(
            "Square torso",
            CompanionPart.Role.TORSO,
            new Kit(CORAL)
                .block(Vec3.ZERO, new Vec3(0.17, 0.17, 0.12))
                .in(CREAM)
                .block(new Vec3(0, 0.05, 0), new Vec3(0.07, 0.07, 0.126))
                .build()),
        new Starter(
            "Round torso",
            CompanionPart.Role.TORSO,
            new Kit(TEAL)
                .rod(Vec3.ZERO, Vec3.UP.times(0.2), 0.08)
                .in(GOLD)
                .rod(Vec3.UP.times(0.04), Vec3.UP.times(0.07), 0.084)
                .build()),
        new Starter(
            "Thin arm",
            CompanionPart.Role.RIGHT_ARM,
            new Kit(INK)
                .rod(Vec3.ZERO, Vec3.UP.times(-0.13), 0.012)
                .in(CREAM)
                .block(Vec3.UP.times(-0.17), Vec3.ONE.times(0.045))
                .build()),
        new Starter(
            "Sleeved arm",
            CompanionPart.Role.RIGHT_ARM,
            new Kit(GOLD)
                .rod(Vec3.ZERO, Vec3.UP.times(-0.1), 0.026)
                .in(CREAM)
                .rod(Vec3.UP.times(-0.1), Vec3.UP.times(-0.14), 0.019)
                .build()),
        new Starter(
            "Booted legs", CompanionPart.Role.LEGS, leg(leg(new Kit(INK), -0.04), 0.04).build()),
        new Starter(
            "Spinning top",
            CompanionPart.Role.LEGS,
            new Kit(PLUM)
                .rod(Vec3.UP.times(0.08), Vec3.UP.times(0.12), 0.065)
                .rod(Vec3.UP.times(0.04), Vec3.UP.times(0.08), 0.042)
                .rod(Vec3.ZERO, Vec3.UP.times(0.04), 0.02)
                .build()));
  }

  private static Starter head(String name, Kit skull) {
    skull.in(INK).block(new Vec3(0, 0.04, -0.088), new Vec3(0.04, 0.008, 0.016));
    Stream.of(-0.04, 0.04)
        .forEach(x -> skull.rod(new Vec3(x, 0.095, -0.07), new Vec3(x, 0.095, -0.095), 0.014));
    return new Starter(name, CompanionPart.Role.HEAD, skull.build());
  }

  private static Kit leg(Kit kit, double x) {
    return kit.in(INK)
        .rod(new Vec3(x, 0.03, 0), new Vec3(x, 0.13, 0), 0.015)
        .in(CORAL)
        .block(new Vec3(x, 0, -0.012), new Vec3(0.05, 0.035, 0.07));
  }

  private static Surface surface(String name, int colour) {
    return Surface.plain(name, new Colour(colour));
  }
}
