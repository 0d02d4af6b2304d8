package dev.deckle.shared.math;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** An opaque sRGB colour, as a designer picks it: {@code 0xRRGGBB}. */
public record Colour(int rgb) {
  public static final Colour WHITE = new Colour(0xffffff);
  public static final Colour BLACK = new Colour(0);
  public static final Pattern HEX = Pattern.compile("^#[0-9a-fA-F]{6}$");

  public static Optional<Colour> parse(String hex) {
    return HEX.matcher(hex).matches()
        ? Optional.of(new Colour(Integer.parseInt(hex.substring(1), 16)))
        : Optional.empty();
  }

  public static Colour of(int red, int green, int blue) {
    return new Colour(red << 16 | green << 8 | blue);
  }

  /** From linear light, 0 to 1 in each channel, as glTF and shaders count. */
  public static Colour ofLinear(Vec3 light) {
    return of(encode(light.x()), encode(light.y()), encode(light.z()));
  }

  public int red() {
    return rgb >> 16 & 255;
  }

  public int green() {
    return rgb >> 8 & 255;
  }

  public int blue() {
    return rgb & 255;
  }

  public Vec3 linear() {
    return new Vec3(decode(red()), decode(green()), decode(blue()));
  }

  public String hex() {
    return String.format(Locale.ROOT, "#%06x", rgb);
  }

  private static double decode(int channel) {
    double value = channel / 255.0;
    return value <= 0.04045 ? value / 12.92 : StrictMath.pow((value + 0.055) / 1.055, 2.4);
  }

  private static int encode(double light) {
    double value = Numbers.clamp(light, 0, 1);
    return (int)
        Math.round(
            255
                * (value <= 0.0031308
                    ? value * 12.92
                    : 1.055 * StrictMath.pow(value, 1 / 2.4) - 0.055));
  }
}
