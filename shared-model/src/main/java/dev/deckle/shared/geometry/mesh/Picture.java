package dev.deckle.shared.geometry.mesh;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import org.jspecify.annotations.Nullable;

/** A PNG or JPEG as it is stored. Each side decodes it once, keyed by this object. */
public final class Picture {
  /** What can be told without decoding. The format is in lower case, such as "jpeg". */
  public record Header(String format, int width, int height) {
    public boolean isPngOrJpeg() {
      return format.equals("png") || format.equals("jpeg");
    }
  }

  private interface Reading<T> {
    T from(ImageReader reader) throws IOException;
  }

  private final byte[] encoded;
  private final Optional<Header> header;

  /** Worked out on first use. A race only does the work twice. */
  private volatile @Nullable Boolean whole;

  private volatile @Nullable Vec3 meanLight;

  public Picture(byte[] encoded) {
    this.encoded = encoded.clone();
    header =
        read(
            encoded,
            reader ->
                new Header(
                    reader.getFormatName().toLowerCase(Locale.ROOT),
                    reader.getWidth(0),
                    reader.getHeight(0)));
  }

  /** Empty where it is of an unknown kind. */
  public Optional<Header> header() {
    return header;
  }

  /** Whether it can be read to its end. */
  public boolean isWhole() {
    Boolean known = whole;
    if (known == null) {
      // The JPEG reader fills a missing end with grey, so its end marker is looked for too.
      known =
          decode(16).isPresent()
              && !header.filter(start -> start.format.equals("jpeg") && !hasJpegEnd()).isPresent();
      whole = known;
    }
    return known;
  }

  /** Its mean colour in linear light, without its holes. White where nothing of it can be seen. */
  public Vec3 meanLight() {
    Vec3 known = meanLight;
    if (known == null) {
      int[] pixels =
          decode(64)
              .map(
                  small ->
                      small.getRGB(
                          0, 0, small.getWidth(), small.getHeight(), null, 0, small.getWidth()))
              .orElse(new int[0]);
      List<Vec3> seen =
          Arrays.stream(pixels)
              .filter(pixel -> pixel >>> 24 >= 128)
              .mapToObj(pixel -> new Colour(pixel & 0xffffff).linear())
              .toList();
      known =
          seen.stream()
              .reduce(Vec3::plus)
              .map(sum -> sum.times(1.0 / seen.size()))
              .orElse(Vec3.ONE);
      meanLight = known;
    }
    return known;
  }

  /** Empty for a picture that is damaged or of an unknown kind. */
  public Optional<BufferedImage> decode() {
    return decode(Integer.MAX_VALUE);
  }

  /**
   * Skips rows and columns so that no side is over {@code largest}, which spares time and memory.
   */
  public Optional<BufferedImage> decode(int largest) {
    return read(
        encoded,
        reader -> {
          int step = 1 + (Math.max(reader.getWidth(0), reader.getHeight(0)) - 1) / largest;
          ImageReadParam how = reader.getDefaultReadParam();
          how.setSourceSubsampling(step, step, 0, 0);
          return inColour(reader.read(0, how));
        });
  }

  /** Inside the last scan, these two bytes can only be the end marker. */
  private boolean hasJpegEnd() {
    for (int i = encoded.length - 2; i >= 0; i--) {
      if (encoded[i] == (byte) 0xff
          && (encoded[i + 1] == (byte) 0xd9 || encoded[i + 1] == (byte) 0xda)) {
        return encoded[i + 1] == (byte) 0xd9;
      }
    }
    return false;
  }

  /** Java takes the numbers of a grey picture for linear light, which would make it too pale. */
  private static BufferedImage inColour(BufferedImage image) {
    ColorModel colours = image.getColorModel();
    if (colours.getColorSpace().getType() != java.awt.color.ColorSpace.TYPE_GRAY) {
      return image;
    }
    BufferedImage result =
        new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_ARGB);
    int full = (1 << colours.getComponentSize(0)) - 1;
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        int alpha = colours.hasAlpha() ? image.getRaster().getSample(x, y, 1) * 255 / full : 255;
        result.setRGB(
            x, y, alpha << 24 | (image.getRaster().getSample(x, y, 0) * 255 / full) * 0x010101);
      }
    }
    return result;
  }

  private static <T> Optional<T> read(byte[] encoded, Reading<T> reading) {
    try (javax.imageio.stream.ImageInputStream input =
        new javax.imageio.stream.MemoryCacheImageInputStream(new ByteArrayInputStream(encoded))) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(input);
      if (!readers.hasNext()) {
        return Optional.empty();
      }
      ImageReader reader = readers.next();
      try {
        reader.setInput(input, true, true);
        return Optional.of(reading.from(reader));
      } finally {
        reader.dispose();
      }
    } catch (IOException | RuntimeException damaged) {
      // The readers meet damage with any kind of exception.
      return Optional.empty();
    }
  }
}
