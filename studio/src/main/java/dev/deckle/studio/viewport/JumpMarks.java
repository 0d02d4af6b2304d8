package dev.deckle.studio.viewport;

import dev.deckle.shared.component.player.JumpCheck;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.movement.JumpArc;
import dev.deckle.shared.movement.Reach;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.validation.JumpChecks;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.JumpMarkEdits;
import dev.deckle.studio.ui.JumpResults;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;

/**
 * Draws each jump check: its landing, the best try at it, and the arcs of a tap and a full hold.
 * One that must not be reachable is dashed, and ends in a no-entry sign.
 */
record JumpMarks(Document document, JumpResults results, Sketch sketch) {
  private static final Color HOLDS = Color.web("#3fd068");
  private static final Color BROKEN = Color.web("#ff5d5d");
  private static final Color UNTRIED = Color.web("#b9c2cd");
  private static final Color ARC = Color.web("#8fd3ff");
  private static final int ARC_POINTS = 32;

  static Ikon landingIcon(JumpCheck.Expected expected) {
    return expected == JumpCheck.Expected.REACHABLE
        ? MaterialDesignF.FLAG_CHECKERED
        : MaterialDesignC.CANCEL;
  }

  void paint(List<SceneObject> marks) {
    Captions captions = new Captions(sketch);
    for (SceneObject mark : marks) {
      captions.avoid(mark.placement().position());
      captions.avoid(JumpMarkEdits.landing(mark));
    }
    marks.forEach(mark -> paint(mark, captions));
  }

  private void paint(SceneObject mark, Captions captions) {
    JumpCheck.Expected expected = JumpMarkEdits.check(mark).expected();
    boolean selected = document.selection().contains(mark.id());
    Vec3 landing = JumpMarkEdits.landing(mark);
    JumpChecks.Result result = results.of(mark).orElse(null);
    Color colour = result == null ? UNTRIED : result.holds() ? HOLDS : BROKEN;
    Reach reach = result == null ? null : result.reach();
    Reach.Trial best = result == null ? null : result.best();
    List<Vec3> path = best == null ? List.of(mark.placement().position(), landing) : best.path();
    List<List<Vec3>> arcs =
        reach == null || best == null
            ? List.of()
            : List.of(arc(reach, best, 0), arc(reach, best, JumpArc.FULL_HOLD));
    arcs.forEach(arc -> sketch.trail(arc, ARC, selected ? 1.5 : 1, 0));
    sketch.trail(path, colour, 3, expected == JumpCheck.Expected.REACHABLE ? 0 : 7);
    if (selected && !arcs.isEmpty()) {
      captions.add(top(arcs.get(0)), MaterialDesignG.GESTURE_TAP, "Tap", ARC);
      captions.add(top(arcs.get(1)), MaterialDesignG.GESTURE_TAP_HOLD, "Full hold", ARC);
    }
    if (best != null) {
      Vec3 nearest = path.stream().min(Comparator.comparingDouble(landing::distance)).orElseThrow();
      sketch.line(nearest, landing, colour, 1);
    }
    if (result != null) {
      String rule = expected == JumpCheck.Expected.REACHABLE ? "Must reach" : "Must not reach";
      captions.add(
          landing,
          JumpResults.badge(result),
          selected || !result.holds() ? rule + (result.holds() ? ": holds" : ": broken") : "Holds",
          colour);
    }
    sketch.marker(landing, landingIcon(expected), selected ? Sketch.SELECTED : SceneBoard.MARKER);
  }

  /** At running speed through empty air, from where the best try leaves the ground. */
  private static List<Vec3> arc(Reach reach, Reach.Trial best, double held) {
    JumpArc arc = reach.walker().build().arc();
    Vec3 start = best.path().get(Math.min(best.leap().runUp(), best.path().size() - 1));
    Vec3 velocity = reach.landing().minus(reach.takeOff()).horizontal().unit().times(reach.speed());
    double seconds = arc.timeDownTo(Math.min(0, reach.landing().y() - start.y()), held);
    return IntStream.rangeClosed(0, ARC_POINTS)
        .mapToDouble(i -> seconds * i / ARC_POINTS)
        .mapToObj(
            time -> start.plus(velocity.times(time)).plus(Vec3.UP.times(arc.heightAt(time, held))))
        .toList();
  }

  private static Vec3 top(List<Vec3> points) {
    return points.stream().max(Comparator.comparingDouble(Vec3::y)).orElseThrow();
  }
}
