package dev.deckle.shared.linking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.geometry.hull.BlockOut;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Polygon;

class SilhouetteTest {
  private static final Bounds METRE = new Bounds(Vec3.ZERO, new Vec3(1, 1, 0));

  private static Mesh boxes(Bounds... boxes) {
    return new Mesh(
        Stream.of(boxes)
            .flatMap(
                box ->
                    BlockOut.box()
                        .mesh()
                        .transformed(
                            Affine.of(
                                Pose.ORIGIN.movedBy(
                                    box.centre()
                                        .minus(
                                            BlockOut.box()
                                                .mesh()
                                                .bounds()
                                                .centre()
                                                .times(box.size()))),
                                box.size()))
                        .sections()
                        .stream())
            .toList());
  }

  private static Bounds box(double left, double bottom, double right, double top) {
    return new Bounds(new Vec3(left, bottom, 0), new Vec3(right, top, 1));
  }

  private static List<Vec3> corners(Optional<Silhouette> silhouette) {
    return silhouette.orElseThrow().corners(Silhouette.USUAL_TOLERANCE, 128);
  }

  @Test
  void aModelsPocketStaysOpen() {
    List<Vec3> corners = corners(Silhouette.of(boxes(box(0, 0, 2, 0.5), box(0, 0, 0.5, 1))));
    assertThat(corners)
        .containsExactlyInAnyOrder(
            Vec3.ZERO,
            new Vec3(2, 0, 0),
            new Vec3(2, 0.5, 0),
            new Vec3(0.5, 0.5, 0),
            new Vec3(0.5, 1, 0),
            new Vec3(0, 1, 0));
  }

  @Test
  void partsThatAreApartBecomeOneShapeAndSpecksAreLeftOut() {
    Polygon shape =
        Flat.polygon(
            corners(
                Silhouette.of(
                    boxes(box(0, 0, 1, 1), box(0.25, 1.05, 0.75, 1.5), box(1.9, 0, 1.92, 0.02)))));
    assertThat(shape.getArea()).isBetween(1.2, 1.32);
    assertThat(shape.getEnvelopeInternal().getMaxX()).isLessThan(1.02);
  }

  @Test
  void aPictureCountsByItsAlphaWithItsTopUpAndItsHolesFilled() {
    BufferedImage image = new BufferedImage(200, 200, BufferedImage.TYPE_INT_ARGB);
    assertThat(Silhouette.of(image, METRE)).isEmpty();
    java.awt.Graphics2D pen = image.createGraphics();
    pen.setStroke(new java.awt.BasicStroke(20));
    pen.drawOval(10, 10, 80, 80);
    Silhouette ring = Silhouette.of(image, METRE).orElseThrow();
    assertThat(
            CharacterOutline.of(ring.corners(0, 128))
                .orElseThrow()
                .centre()
                .distance(new Vec3(0.25, 0.75, 0)))
        .isLessThan(0.01);
    assertThat(Flat.polygon(ring.corners(0, 128)).getArea()).isCloseTo(Math.PI / 16, within(0.01));
    assertThat(ring.corners(0.05, 128).size()).isLessThan(ring.corners(0.01, 128).size());
    assertThat(ring.corners(0, 10)).hasSizeBetween(4, 10);
  }

  @Test
  void aCardSeenEdgeOnHasNone() {
    Mesh card = PictureCard.of(new Picture.Header("png", 200, 100), 1);
    assertThat(Flat.polygon(corners(Silhouette.of(card))).getArea()).isCloseTo(0.5, within(1e-6));
    assertThat(card.triangles().map(face -> face.normal().z() * face.a().z()))
        .allMatch(outwards -> outwards > 0);
    assertThat(
            Silhouette.of(
                card.transformed(
                    Affine.of(new Pose(Vec3.ZERO, Quat.around(Vec3.UP, 90)), Vec3.ONE))))
        .isEmpty();
  }

  @Test
  void crossingEdgesAreFoundAndAnOutlineGrowsEvenly() {
    List<Vec3> square = List.of(Vec3.ZERO, new Vec3(1, 0, 0), new Vec3(1, 1, 0), new Vec3(0, 1, 0));
    assertThat(Corners.crossing(square)).isEmpty();
    assertThat(
            Corners.crossing(List.of(square.get(0), square.get(2), square.get(1), square.get(3))))
        .containsExactly(0, 2);
    assertThat(Corners.grown(square, 0.1).orElseThrow())
        .hasSize(4)
        .contains(new Vec3(1.1, -0.1, 0));
    assertThat(Corners.grown(square, -0.6)).isEmpty();
  }
}
