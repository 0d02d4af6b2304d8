package dev.deckle.studio.editor.link;

import dev.deckle.shared.linking.ChainLink;
import dev.deckle.shared.linking.CharacterOutline;
import dev.deckle.shared.linking.LinkLine;
import dev.deckle.shared.linking.Prospect;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.tool.link.TryOut;
import dev.deckle.studio.viewport.Captions;
import dev.deckle.studio.viewport.Sketch;
import java.util.List;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignK;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** Draws a try-out over the Scene view. Nothing is told by colour alone. */
record ChainMarks(TryOut trial, Document document, Sketch sketch) {
  /** How near the pointer must be to a key link's sign, in pixels. */
  static final double SIGN = 7;

  private static final Color GOOD = Color.web("#5fdc7c");
  private static final Color BAD = Color.web("#ff5d5d");
  private static final Color KEY = Color.web("#ffc93c");

  void paintChains(List<ChainLink> keyLinks, List<Id> keyCharacters) {
    for (Id id : trial.site().chains().placed()) {
      sketch.loop(corners(id), keyCharacters.contains(id) ? KEY : Color.WHITE, 1, 0);
      if (keyCharacters.contains(id)) {
        sketch.marker(inLane(centre(id)), MaterialDesignK.KEY_VARIANT, KEY);
      }
    }
    for (LinkLine line : trial.site().lines()) {
      boolean key = keyLinks.contains(line.link());
      sketch.trail(
          inLane(List.of(line.from(), line.to())), key ? KEY : Color.WHITE, key ? 4 : 2, 0);
      Vec3 middle = inLane(line.from().towards(line.to(), 0.5));
      if (key) {
        diamond(middle);
      } else {
        sketch.dot(middle, Color.WHITE);
      }
    }
  }

  void paintPlayer(boolean ranged, boolean lit) {
    Vec3 middle = inLane(trial.reachesFrom());
    if (ranged) {
      sketch.circle(middle, trial.settings().range(), Color.WHITE);
    }
    sketch.marker(middle, MaterialDesignW.WEIGHT, lit ? Sketch.SELECTED : Color.web("#34506e"));
  }

  void paint(Aim aim) {
    if (aim instanceof Aim.AtPlace place) {
      paint(place.prospect());
    } else if (aim instanceof Aim.AtHolder holder) {
      paintReturning(holder.point(), holder.returning(), "Click to take back ");
    } else if (aim instanceof Aim.AtLink link) {
      paintReturning(link.point(), link.returning(), "Only this link holds ");
    } else {
      say(
          trial.reachesFrom(),
          MaterialDesignW.WEIGHT,
          "Drag the player onto a chain",
          Sketch.SELECTED);
    }
  }

  private void paintReturning(Vec3 point, List<Id> returning, String words) {
    for (Id id : returning) {
      sketch.hatch(corners(id), Sketch.SELECTED);
      sketch.loop(corners(id), Sketch.SELECTED, 2.5, 0);
    }
    double top =
        returning.stream()
            .flatMap(id -> corners(id).stream())
            .filter(corner -> Math.abs(corner.x() - point.x()) < 1)
            .mapToDouble(Vec3::y)
            .max()
            .orElse(point.y());
    say(
        point.withAxis(1, top),
        MaterialDesignU.UNDO_VARIANT,
        words
            + (returning.size() == 1
                ? nameOf(returning.get(0))
                : Words.count(returning.size(), "character")),
        Sketch.SELECTED);
  }

  private void paint(Prospect prospect) {
    Color colour = prospect.isLegal() ? GOOD : BAD;
    List<Vec3> corners = prospect.outline().cornersAt(prospect.perch());
    prospect.overlaps().forEach(region -> sketch.hatch(inLane(region), BAD));
    sketch.loop(inLane(corners), colour, 2.5, prospect.isLegal() ? 0 : 6);
    for (LinkLine line : prospect.links()) {
      sketch.trail(inLane(List.of(line.from(), line.to())), GOOD, 3, 0);
      sketch.dot(inLane(line.from()), GOOD);
      sketch.dot(inLane(line.to()), GOOD);
    }
    Bounds box = Bounds.around(corners);
    say(
        box.centre().withAxis(1, box.max().y()),
        prospect.isLegal() ? MaterialDesignC.CHECK : MaterialDesignC.CANCEL,
        switch (prospect.verdict()) {
          case LEGAL -> Words.count(prospect.links().size(), "link");
          case TOO_FAR -> "Too far from the player";
          case OVERLAPS -> "Overlaps " + nameOf(prospect.blockers().get(0).id());
          case NO_LINK -> "Nothing to link to";
        },
        colour);
  }

  /** Above the point, so that it hides no link. */
  private void say(Vec3 point, Ikon icon, String words, Color colour) {
    Vec3 at = inLane(point);
    new Captions(sketch)
        .add(at.plus(Vec3.UP.times(18 * sketch.lens().metresPerPixel(at))), icon, words, colour);
  }

  private void diamond(Vec3 point) {
    sketch
        .lens()
        .project(point)
        .ifPresent(
            at -> {
              double[] xs = {at.x() - SIGN, at.x(), at.x() + SIGN, at.x()};
              double[] ys = {at.y(), at.y() - SIGN, at.y(), at.y() + SIGN};
              sketch.pen().setFill(KEY);
              sketch.pen().fillPolygon(xs, ys, 4);
              sketch.pen().setStroke(Color.BLACK);
              sketch.pen().setLineWidth(1);
              sketch.pen().strokePolygon(xs, ys, 4);
            });
  }

  private String nameOf(Id id) {
    return Words.quoted(document.project().named(id).map(Named::name).orElse(""));
  }

  private CharacterOutline outline(Id id) {
    return trial.member(id).orElseThrow().outline();
  }

  private Vec3 centre(Id id) {
    return trial.site().perchOf(id).toWorld(outline(id).centre());
  }

  private List<Vec3> corners(Id id) {
    return inLane(outline(id).cornersAt(trial.site().perchOf(id)));
  }

  private Vec3 inLane(Vec3 point) {
    return point.withAxis(2, trial.survey().lane().z());
  }

  private List<Vec3> inLane(List<Vec3> points) {
    return points.stream().map(this::inLane).toList();
  }
}
