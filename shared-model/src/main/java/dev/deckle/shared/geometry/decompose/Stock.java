package dev.deckle.shared.geometry.decompose;

import com.carrotsearch.hppc.FloatArrayList;
import com.carrotsearch.hppc.IntArrayList;
import dev.deckle.shared.geometry.cut.Shell;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Nearness;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A model made watertight: sheets get a thickness, small openings a lid, and what is inside out is
 * turned. It belongs to one thread.
 */
final class Stock {

  /** The model's middle. Wireframes and the points asked about are measured from here. */
  final Vec3 origin;

  final double size;

  /** Where shells overlap, both count. */
  final double volume;

  /** Each is a solid's outside, and then its cavities. */
  private final List<List<Shell>> solids = new ArrayList<>();

  private final double tolerance;
  private boolean hasSheets;
  private @Nullable Nearness skin;

  /** An open shell round one of the clearances is taken for a wall, however small its opening. */
  Stock(Mesh mesh, double sheetThickness, List<Clearance> clearances) {
    origin = mesh.bounds().centre();
    size = mesh.bounds().diagonal();
    tolerance = Math.max(2e-6 * size, 2 * Math.ulp((float) origin.length()));
    double thickness = Math.max(sheetThickness, 20 * tolerance);
    List<Shell> inward = new ArrayList<>();
    for (Shell shell : Shell.allOf(mesh)) {
      Shell closed = shell.filled();
      double volume = closed.volume();
      if (shell.isSheet()
          || Math.abs(volume) < tolerance * shell.area()
          || (shell.isOpen()
              && (volume < 0
                  || clearances.stream()
                      .anyMatch(room -> isRound(closed, room.from().towards(room.to(), 0.5)))))) {
        hasSheets = true;
        solids.add(new ArrayList<>(List.of(shell.thickened(thickness))));
      } else if (volume < 0) {
        inward.add(closed);
      } else {
        solids.add(new ArrayList<>(List.of(closed)));
      }
    }
    List<Bounds> boxes =
        solids.stream().map(solid -> Bounds.around(solid.get(0).points())).toList();
    for (Shell shell : inward) {
      Bounds box = Bounds.around(shell.points());
      IntStream.range(0, boxes.size())
          .filter(
              i ->
                  boxes.get(i).contains(box.min())
                      && boxes.get(i).contains(box.max())
                      && isRound(solids.get(i).get(0), shell.points().get(0)))
          .boxed()
          .min(Comparator.comparingDouble(i -> boxes.get(i).diagonal()))
          .ifPresentOrElse(
              i -> solids.get(i).add(shell), () -> solids.add(List.of(shell.flipped())));
    }
    volume = solids.stream().flatMap(List::stream).mapToDouble(Shell::volume).sum();
  }

  List<Wireframe> frames() {
    return solids.stream()
        .map(
            solid ->
                Wireframe.joined(
                    solid.stream().map(shell -> Tracing.of(shell, origin, tolerance)).toList()))
        .filter(frame -> frame.pointCount() > 0)
        .toList();
  }

  boolean hasSheets() {
    return hasSheets;
  }

  /** How far outside the model a point is. Anything up to {@code least} may be given as 0. */
  double gap(Vec3 point, double least) {
    if (least > 0 && skin().distance(point, least) < least) {
      return 0;
    }
    return skin().timesRound(Ray.askewFrom(point)) > 0
        ? 0
        : skin().distance(point, Double.POSITIVE_INFINITY);
  }

  private Nearness skin() {
    if (skin == null) {
      FloatArrayList numbers = new FloatArrayList();
      IntArrayList corners = new IntArrayList();
      for (Shell shell : solids.stream().flatMap(List::stream).toList()) {
        for (int point : shell.corners()) {
          corners.add(numbers.size() + 3 * point);
        }
        for (Vec3 point : shell.points()) {
          numbers.add(
              (float) (point.x() - origin.x()),
              (float) (point.y() - origin.y()),
              (float) (point.z() - origin.z()));
        }
      }
      skin = new Nearness(numbers.toArray(), corners.toArray());
    }
    return skin;
  }

  private static boolean isRound(Shell closed, Vec3 point) {
    return closed.triangles().mapToDouble(face -> face.solidAngleFrom(point)).sum() > 2 * Math.PI;
  }
}
