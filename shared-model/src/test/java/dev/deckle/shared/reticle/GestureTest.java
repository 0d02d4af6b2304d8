package dev.deckle.shared.reticle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.component.hand.HandStyle;
import dev.deckle.shared.component.hand.Interactive;
import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.material.Pictures;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.paint.ScreenPicture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class GestureTest {
  private static final int SIDE = 72;

  private final Yard yard = new Yard();

  private int[] drawn(Gesture gesture, Pictures pictures) {
    return ScreenPicture.pixels(gesture.draw(new Wardrobe(yard.project, pictures), SIDE));
  }

  @Test
  void everyBuiltInHandIsAnotherAndNoneIsCutOff() {
    List<int[]> hands =
        Stream.of(Interactive.Manner.values())
            .flatMap(manner -> Gesture.of(yard.project.handStyle(manner)).stream())
            .filter(
                gesture ->
                    gesture.moment() != Gesture.Moment.LOCKED
                        || gesture.style().manner() == Interactive.Manner.SLIDE)
            .map(
                gesture ->
                    drawn(
                        gesture,
                        texture -> {
                          throw new AssertionError("It has no textures");
                        }))
            .toList();
    assertThat(hands.stream().map(Arrays::hashCode)).hasSize(10).doesNotHaveDuplicates();
    for (int[] hand : hands) {
      assertThat(
              IntStream.range(0, SIDE)
                  .flatMap(
                      i -> IntStream.of(i, i * SIDE, i * SIDE + SIDE - 1, SIDE * (SIDE - 1) + i))
                  .map(at -> hand[at] >>> 24))
          .containsOnly(0);
    }
  }

  @Test
  void aDesignersPictureKeepsItsShapeAndTakesTheTint() throws IOException {
    BufferedImage wide = new BufferedImage(40, 20, BufferedImage.TYPE_INT_RGB);
    Arrays.fill(ScreenPicture.pixels(wide), 0xffffff);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    ImageIO.write(wide, "png", file);
    HandStyle style =
        Yard.with(
            new HandStyle(),
            "handBefore",
            Ref.to(yard.put(new Texture())),
            "handColour",
            new Colour(0x20c040));
    int[] hand =
        drawn(
            new Gesture(style, Gesture.Moment.BEFORE), texture -> new Picture(file.toByteArray()));
    assertThat(hand[SIDE * SIDE / 2 + 3]).isEqualTo(0xff20c040);
    assertThat(hand[10 * SIDE + SIDE / 2]).isZero();
  }
}
