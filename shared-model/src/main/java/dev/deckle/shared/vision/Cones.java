package dev.deckle.shared.vision;

import dev.deckle.shared.math.Vec3;

/**
 * What an eye makes of linear sRGB. A dichromat's colours lie on two half-planes, so there is a
 * matrix for each.
 *
 * @param divide the normal of the plane between them; the first matrix is for its side
 */
public record Cones(Mixing first, Mixing second, Vec3 divide) {
  public static final Cones ALL = of(Mixing.NONE);

  // Brettel, Viénot and Mollon (1997), with Smith and Pokorny's cones and sRGB's white as neutral.
  static final Cones NO_RED =
      new Cones(
          Mixing.of(
              0.14980, 1.19548, -0.34528, 0.10764, 0.84864, 0.04372, 0.00384, -0.00540, 1.00156),
          Mixing.of(
              0.14570, 1.16172, -0.30742, 0.10816, 0.85291, 0.03892, 0.00386, -0.00524, 1.00139),
          new Vec3(0.00048, 0.00393, -0.00441));
  static final Cones NO_GREEN =
      new Cones(
          Mixing.of(
              0.36477, 0.86381, -0.22858, 0.26294, 0.64245, 0.09462, -0.02006, 0.02728, 0.99278),
          Mixing.of(
              0.37298, 0.88166, -0.25464, 0.25954, 0.63506, 0.10540, -0.01980, 0.02784, 0.99196),
          new Vec3(-0.00281, -0.00611, 0.00892));
  static final Cones NO_BLUE =
      new Cones(
          Mixing.of(
              1.01277, 0.13548, -0.14826, -0.01243, 0.86812, 0.14431, 0.07589, 0.80500, 0.11911),
          Mixing.of(
              0.93678, 0.18979, -0.12657, 0.06154, 0.81526, 0.12320, -0.37562, 1.12767, 0.24796),
          new Vec3(0.03901, -0.02788, -0.01113));

  // Machado, Oliveira and Fernandes (2009), at a severity of 0.6.
  static final Cones WEAK_RED =
      of(
          Mixing.of(
              0.385450, 0.769005, -0.154455, 0.100526, 0.829802, 0.069673, -0.007442, -0.022190,
              1.029632));
  static final Cones WEAK_GREEN =
      of(
          Mixing.of(
              0.498864, 0.674741, -0.173604, 0.205199, 0.754872, 0.039929, -0.011131, 0.030969,
              0.980162));

  private static final Vec3 LUMINANCE = new Vec3(0.2126, 0.7152, 0.0722);
  static final Cones NO_COLOUR = of(new Mixing(LUMINANCE, LUMINANCE, LUMINANCE));

  private static final double SEVERITY = 0.6;

  private static Cones of(Mixing only) {
    return new Cones(only, only, Vec3.ZERO);
  }

  /** Blended with what is really there. */
  Cones partly() {
    return new Cones(first.at(SEVERITY), second.at(SEVERITY), divide);
  }

  Vec3 see(Vec3 light) {
    return (divide.dot(light) >= 0 ? first : second).apply(light);
  }
}
