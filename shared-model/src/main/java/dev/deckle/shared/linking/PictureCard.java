package dev.deckle.shared.linking;

import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.geometry.mesh.SectionBuilder;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import java.util.List;

/**
 * The model of a flat character: an upright card that a picture fills, seen from both sides. A
 * cut-out material gives it its shape.
 */
public final class PictureCard {
  /** In metres. The two faces are apart, so that neither shades the other in stripes. */
  private static final double THICKNESS = 0.02;

  private PictureCard() {}

  /**
   * It has the picture's proportions, and stands on its origin. Its longer side is given in metres.
   */
  public static Mesh of(Picture.Header picture, double longerSide) {
    double scale = longerSide / Math.max(picture.width(), picture.height());
    SectionBuilder card = new SectionBuilder(Surface.plain("Picture", Colour.WHITE));
    for (int side : new int[] {1, -1}) {
      int[] corners = new int[4];
      for (int i = 0; i < corners.length; i++) {
        int right = i == 1 || i == 2 ? 1 : 0;
        int up = i / 2;
        corners[i] =
            card.vertex(
                new Vec3(
                    (right - 0.5) * picture.width() * scale,
                    up * picture.height() * scale,
                    side * THICKNESS / 2),
                Vec3.BACK.times(side),
                right,
                1 - up);
      }
      card.triangle(corners[0], corners[2 - side], corners[2]);
      card.triangle(corners[0], corners[2], corners[2 + side]);
    }
    return new Mesh(List.of(card.build()));
  }
}
