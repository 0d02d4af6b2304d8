package dev.deckle.modeller;

import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The ways in which a note can sound. */
enum Instrument {
  BELL,
  PLUCK,
  KNOCK,
  WHISTLE,
  PAD,
  HISS,
  BREATH,
  VOICE,
  MEOW;

  /** In hertz: the two lowest resonances of the mouth, for each of five vowels. */
  private static final List<List<Integer>> VOWELS =
      List.of(
          List.of(750, 1150),
          List.of(480, 1900),
          List.of(320, 2250),
          List.of(480, 850),
          List.of(350, 750));

  /** Its samples, as it slides from one pitch in hertz to another. */
  double[] note(double seconds, double from, double to, Random random) {
    double[] samples = new double[(int) (seconds * Tape.RATE)];
    List<Integer> vowel = VOWELS.get(random.nextInt(VOWELS.size()));
    double phase = 0;
    double low = 0;
    double band = 0;
    for (int i = 0; i < samples.length; i++) {
      double way = (double) i / samples.length;
      double hertz = from * StrictMath.pow(to / from, way) * (this == MEOW ? lilt(way, i) : 1);
      double turn = 2 * Math.PI * hertz / Tape.RATE;
      phase += turn;
      // Noise through a state-variable filter, which is stable up to about 5 kHz here.
      low += turn * band;
      band += turn * (random.nextDouble(-1, 1) - low - 0.7 * band);
      double struck = Math.min(1, i / 64.0) * (1 - way) * StrictMath.exp(-4 * way);
      double swell = StrictMath.sin(Math.PI * way);
      samples[i] =
          switch (this) {
            case BELL ->
                struck
                    * (StrictMath.sin(phase)
                        + 0.4 * (1 - way) * StrictMath.sin(2 * phase)
                        + 0.3 * struck * StrictMath.sin(4.07 * phase));
            case PLUCK ->
                struck * harmonics(phase, hertz, n -> StrictMath.exp(-3 * way * (n - 1)) / (n * n));
            case KNOCK -> struck * StrictMath.sin(phase);
            case WHISTLE -> swell * swell * StrictMath.sin(phase);
            case PAD ->
                swell
                    * swell
                    * (0.6 * StrictMath.sin(phase)
                        + 0.3 * StrictMath.sin(1.004 * phase)
                        + 0.2 * swell * StrictMath.sin(1.997 * phase)
                        + 0.07 * swell * StrictMath.sin(3.003 * phase));
            case HISS -> struck * band;
            case BREATH -> swell * swell * band;
            case MEOW -> Math.sqrt(swell) * (1 - 0.5 * way) * meow(phase, hertz, way);
            case VOICE ->
                Math.sqrt(swell)
                    * harmonics(
                        phase,
                        hertz,
                        n ->
                            vowel.stream()
                                    .mapToDouble(
                                        peak ->
                                            1 / (1 + StrictMath.pow((n * hertz - peak) / 110, 2)))
                                    .sum()
                                / Math.sqrt(n));
          };
    }
    return samples;
  }

  /** A meow rises quickly, falls slowly, and wavers. */
  private static double lilt(double way, int sample) {
    return 1
        + 0.3 * StrictMath.sin(Math.PI * Math.sqrt(way))
        + 0.012 * StrictMath.sin(sample / 700.0);
  }

  /** The mouth opens from "m" through "ee" to "ah", and closes on "oo". */
  private static double meow(double phase, double hertz, double way) {
    double low = 450 + 900 * StrictMath.sin(Math.PI * way);
    double high = 3200 - 2100 * way;
    double open = Math.min(1, 7 * way);
    return harmonics(
        phase,
        hertz,
        n ->
            (1 / (1 + StrictMath.pow((n * hertz - low) / 380, 2))
                    + 0.7 * open / (1 + StrictMath.pow((n * hertz - high) / 420, 2)))
                / Math.sqrt(n));
  }

  private static double harmonics(double phase, double hertz, IntToDoubleFunction strength) {
    return IntStream.rangeClosed(1, (int) Math.min(16, 6000 / hertz))
        .mapToDouble(n -> strength.applyAsDouble(n) * StrictMath.sin(n * phase))
        .sum();
  }
}
