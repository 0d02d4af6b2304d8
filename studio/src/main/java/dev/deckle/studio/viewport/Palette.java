package dev.deckle.studio.viewport;

import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.image.Image;
import javafx.scene.image.WritableImage;

/**
 * Vertex colours as a texture, since JavaFX has none. Each triangle gets a cell of two by two
 * pixels, and filtering blends between its corners.
 */
record Palette(Image image, FloatBuffer uvs) {
  /** Empty where the section has a texture of its own, or is white all over. */
  static Optional<Palette> of(Section section) {
    float[] colours = section.attribute(Section.COLOUR, 3);
    if (section.surface().texture() != null
        || IntStream.range(0, colours.length).allMatch(i -> colours[i] == 1)) {
      return Optional.empty();
    }
    int cells = (int) Math.ceil(Math.sqrt(section.triangleCount()));
    WritableImage image = new WritableImage(2 * cells, 2 * cells);
    float[] uvs = new float[2 * section.indices().length];
    for (int triangle = 0; triangle < section.triangleCount(); triangle++) {
      List<Vec3> corners =
          Arrays.stream(section.indices(), 3 * triangle, 3 * triangle + 3)
              .mapToObj(vertex -> Vec3.at(colours, 3 * vertex))
              .toList();
      for (int corner = 0; corner < 4; corner++) {
        int x = triangle % cells * 2 + corner % 2;
        int y = triangle / cells * 2 + corner / 2;
        image
            .getPixelWriter()
            .setArgb(
                x,
                y,
                0xff000000
                    | Colour.ofLinear(
                            corner < 3
                                ? corners.get(corner)
                                : corners.get(1).towards(corners.get(2), 0.5))
                        .rgb());
        if (corner < 3) {
          uvs[6 * triangle + 2 * corner] = (x + 0.5f) / (2 * cells);
          uvs[6 * triangle + 2 * corner + 1] = (y + 0.5f) / (2 * cells);
        }
      }
    }
    return Optional.of(new Palette(image, FloatBuffer.wrap(uvs)));
  }
}
