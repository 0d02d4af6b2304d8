package dev.deckle.studio.viewport;

import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Fog;
import dev.deckle.shared.scene.Mist;
import dev.deckle.shared.scene.Sky;
import dev.deckle.studio.tool.Orbit;
import dev.deckle.studio.ui.Theme;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.Box;

/**
 * Suggests fog by a few see-through sheets, since JavaFX has none. They are fainter than the game's
 * fog, so that nothing is lost in them.
 */
final class FogSheets extends Group {
  private static final int SHEETS = 4;
  private static final double OPACITY = 0.09;
  private static final int ROWS = 64;

  /** In metres: fog that half hides things only further off than this is not shown. */
  private static final double THIN = 100;

  /** A square that faces +Z in its pose, whose upper edge may fade. */
  private record Sheet(Pose pose, double height, Tint tint) {
    Sheet(Pose pose, double height, Color colour) {
      this(pose, height, new Tint(colour, false));
    }
  }

  private record Tint(Color colour, boolean fades) {}

  private Map<Tint, PhongMaterial> materials = Map.of();

  private List<Sheet> shown = List.of();

  static boolean hasAny(Sky sky) {
    return isThick(sky.fog()) || sky.mist().amount() > 0;
  }

  private static boolean isThick(Fog fog) {
    return fog.start() + fog.distance() < THIN;
  }

  /** {@code playPlane} is the Z at which a side-on level is played. */
  void show(Sky sky, OptionalDouble playPlane, Orbit orbit) {
    List<Sheet> sheets = new ArrayList<>();
    Fog fog = sky.fog();
    Mist mist = sky.mist();
    double side = 12 * orbit.distance();
    for (int i = 0; i < SHEETS; i++) {
      double share = (i + 0.5) / SHEETS;
      if (isThick(fog)) {
        Color colour = faint(sky.fogColour(), OPACITY);

        sheets.add(new Sheet(placeOf(fog, share, playPlane, orbit), side, colour));
      }
      if (mist.amount() > 0) {
        Color colour = faint(mist.colour(), OPACITY * Math.min(mist.amount(), 1));
        sheets.add(
            playPlane.isEmpty()
                ? new Sheet(
                    lying(orbit, mist.level() + (2 * share - 1) * mist.thinning()),
                    side,
                    faint(mist.colour(), OPACITY * Math.min(mist.amount(), 1) / 2))
                : bank(
                    mist,
                    new Vec3(
                        orbit.target().x(),
                        0,
                        playPlane.getAsDouble() - mist.start() - share * mist.depth()),
                    colour));
      }
    }
    // A nearer one that was drawn first would hide those behind it.
    sheets.sort(
        Comparator.comparingDouble(
            sheet -> -Math.abs(sheet.pose.toLocal(orbit.pose().position()).z())));
    if (!sheets.equals(shown)) {
      shown = sheets;
      Map<Tint, PhongMaterial> old = materials;
      materials =
          sheets.stream()
              .map(Sheet::tint)
              .distinct()
              .collect(
                  Collectors.toMap(
                      tint -> tint, tint -> old.containsKey(tint) ? old.get(tint) : unlit(tint)));
      getChildren().setAll(sheets.stream().map(sheet -> node(sheet, side)).toList());
    }
  }

  /** It is measured from what is being edited, which backing away would otherwise bury. */
  private static Pose placeOf(Fog fog, double share, OptionalDouble playPlane, Orbit orbit) {
    if (playPlane.isPresent()) {
      return Pose.ORIGIN.movedBy(
          orbit.target().withAxis(2, playPlane.getAsDouble() - share * fog.distance()));
    }
    double beyond = Math.max(0, fog.start() - orbit.distance()) + share * fog.distance();
    return fog.low()
        ? lying(orbit, fog.level() + 2 * share * fog.thinning())
        : new Pose(orbit.pose().ahead().at(orbit.eyeDistance() + beyond), orbit.pose().rotation());
  }

  private static Sheet bank(Mist mist, Vec3 foot, Color colour) {
    double half = 3 * mist.thinning();
    return new Sheet(
        Pose.ORIGIN.movedBy(foot.withAxis(1, mist.level())), 2 * half, new Tint(colour, true));
  }

  private static Pose lying(Orbit orbit, double height) {
    return new Pose(orbit.target().withAxis(1, height), Quat.around(Vec3.RIGHT, -90));
  }

  private static Color faint(Colour colour, double opacity) {
    return Theme.colour(colour).deriveColor(0, 1, 1, opacity);
  }

  /** It darkens what is behind it by its opacity, and glows by as much of its own colour. */
  private static PhongMaterial unlit(Tint tint) {
    WritableImage shade = new WritableImage(1, ROWS);
    WritableImage glow = new WritableImage(1, ROWS);
    for (int row = 0; row < ROWS; row++) {
      double up = row / (ROWS - 1.0);
      double share = tint.fades ? Math.min(1, Math.min(up / 0.2, (1 - up) / 0.5)) : 1;
      double opacity = share * tint.colour.getOpacity();
      shade.getPixelWriter().setColor(0, row, Color.gray(0, opacity));
      glow.getPixelWriter()
          .setColor(
              0,
              row,
              Color.color(
                  tint.colour.getRed() * opacity,
                  tint.colour.getGreen() * opacity,
                  tint.colour.getBlue() * opacity));
    }
    return new PhongMaterial(Color.WHITE, shade, null, null, glow);
  }

  /** A flat box, since JavaFX would draw a rectangle into a texture with a pixel for each metre. */
  private Node node(Sheet sheet, double width) {
    Box square = new Box(1, 1, 0);
    square.setMaterial(materials.get(sheet.tint));
    square
        .getTransforms()
        .add(FxMeshes.transform(Affine.of(sheet.pose, new Vec3(width, sheet.height, 1))));
    return square;
  }
}
