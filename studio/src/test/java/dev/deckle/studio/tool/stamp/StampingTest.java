package dev.deckle.studio.tool.stamp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.tool.Extents;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StampingTest {
  @TempDir Path root;
  private final Yard yard = new Yard();
  private final Prefab block =
      yard.prefab(yard.box("Block", Vec3.ZERO, new Vec3(1.2, 0.6, 1), new Body()));

  private static Stamping stamping(
      Document document, Stamp stamp, Optional<Double> plane, Snapping snapping) {
    return new Stamping(
        stamp,
        new Extents(document).of(stamp.objects()).orElseThrow(),
        plane,
        snapping,
        new Pieces(document));
  }

  private static Ray fromTheSide(double x, double y) {
    return new Ray(new Vec3(x, y, 30), Vec3.FORWARD);
  }

  private static void press(Document document, Stamp stamp, List<Vec3> places) {
    document.edit(
        "Stamp", project -> stamp.press(project, document.arrangement().orElseThrow(), places));
  }

  @Test
  void aPieceGoesFlushAgainstItsNeighbourOrElseOnTheGrid() throws IOException {
    Document document = new Document(yard.saveTo(root));
    Stamp stamp = new Stamp(block);
    press(document, stamp, List.of(new Vec3(0.13, 5.07, 2)));
    Stamping edges = stamping(document, stamp, Optional.of(2.0), Snapping.EDGES);
    assertThat(edges.place(fromTheSide(1.6, 5.2))).contains(new Vec3(1.33, 5.07, 2));
    assertThat(edges.place(fromTheSide(0.3, 5.3))).contains(new Vec3(0.13, 5.67, 2));
    assertThat(edges.place(fromTheSide(8.55, 5.2))).contains(new Vec3(8.6, 5.3, 2));
    assertThat(
            stamping(document, stamp, Optional.of(-3.0), Snapping.EDGES)
                .place(fromTheSide(1.6, 5.2)))
        .contains(new Vec3(1.6, 5.3, -3));
    assertThat(
            stamping(document, stamp.turned(Vec3.BACK, 90), Optional.of(2.0), Snapping.EDGES)
                .place(fromTheSide(1.1, 5.3)))
        .contains(new Vec3(1.03, 5.37, 2));
  }

  @Test
  void withNoPlaneItStandsOnATopAndBesideASide() throws IOException {
    Document document = new Document(yard.saveTo(root));
    Stamp stamp = new Stamp(block);
    press(document, stamp, List.of(new Vec3(3.1, 0.3, 4.1)));
    Stamping edges = stamping(document, stamp, Optional.empty(), Snapping.EDGES);
    assertThat(edges.place(new Ray(new Vec3(3.3, 9, 4), Vec3.UP.negated())))
        .contains(new Vec3(3.1, 0.9, 4.1));
    assertThat(edges.place(fromTheSide(3.3, 0.4))).contains(new Vec3(3.1, 0.3, 5.1));
  }

  @Test
  void aRowSkipsWhatIsThereIsNumberedOnAndIsOneStepToUndo() throws IOException {
    Document document = new Document(yard.saveTo(root));
    Stamp stamp = new Stamp(block).flipped();
    press(document, stamp, List.of(new Vec3(2.4, 5, 0)));
    Project before = document.stored();
    Vec3 first = new Vec3(0, 5, 0);
    press(
        document,
        stamp,
        stamping(document, stamp, Optional.of(0.0), Snapping.EDGES)
            .row(first, first, fromTheSide(3.8, 6)));
    assertThat(document.resolution().instancesOf(block))
        .map(
            each ->
                each.name().replace(block.name(), "B")
                    + " at "
                    + each.placement().position().x()
                    + " by "
                    + each.placement().scale().x())
        .containsExactly(
            "B at 2.4 by -1.0", "B 2 at 0.0 by -1.0", "B 3 at 1.2 by -1.0", "B 4 at 3.6 by -1.0");
    document.undo();
    assertThat(document.stored()).isEqualTo(before);
  }
}
