package dev.deckle.runtime.present.audio;

import com.jme3.audio.AudioBuffer;
import com.jme3.audio.AudioKey;
import com.jme3.audio.AudioNode;
import com.jme3.audio.AudioRenderer;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeSystem;
import com.jme3.util.BufferUtils;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.shared.component.cut.PickedUp;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.lwjgl.openal.ALC10;

/**
 * The player's built-in sounds for a cut, a crumb, a pick-up and a win, made from a few lines of
 * maths.
 */
public final class Cues implements AutoCloseable {
  private static final int RATE = 44_100;

  private final AudioRenderer renderer;
  private final AudioNode snip = snip();
  private final AudioNode puff = puff();
  private final AudioNode pickUp = chime(660, 990);
  private final AudioNode win = chime(523.25, 659.25, 783.99, 1046.5);

  private Cues(AudioRenderer renderer) {
    this.renderer = renderer;
  }

  /** Takes the sound device, if there is one, until it is closed. */
  public static Optional<Cues> open() {
    if (!deviceExists()) {
      return Optional.empty();
    }
    AudioRenderer renderer = JmeSystem.newAudioRenderer(new AppSettings(true));
    renderer.initialize();
    return Optional.of(new Cues(renderer));
  }

  @Override
  public void close() {
    renderer.cleanup();
  }

  /** jME dies where there is no device, so this is asked first. */
  private static boolean deviceExists() {
    try {
      long device = ALC10.alcOpenDevice((ByteBuffer) null);
      return device != 0 && ALC10.alcCloseDevice(device);
    } catch (LinkageError noOpenAl) {
      return false;
    }
  }

  public void play(SimEvent event) {
    // Frees the channels of sounds that have ended.
    renderer.update(0);
    if (event instanceof SimEvent.CutBegun) {
      renderer.playSourceInstance(snip);
    } else if (event instanceof SimEvent.Crumbled) {
      renderer.playSourceInstance(puff);
    } else if (event instanceof SimEvent.Won) {
      renderer.playSourceInstance(win);
    } else if (event instanceof SimEvent.Happened happened && happened.kind() == PickedUp.class) {
      renderer.playSourceInstance(pickUp);
    }
  }

  private static AudioNode snip() {
    Random noise = new Random(1);
    return sound(
        0.2,
        time ->
            noise.nextDouble(-0.4, 0.4) * (time < 0.07 ? time * 6 : Math.exp((0.07 - time) * 60)));
  }

  /** Noise with its hiss smoothed away. */
  private static AudioNode puff() {
    Random noise = new Random(2);
    double[] level = {0};
    return sound(
        0.25,
        time -> {
          level[0] += 0.08 * (noise.nextDouble(-1, 1) - level[0]);
          return 0.8 * level[0] * Math.min(1, time * 100) * Math.exp(-20 * time);
        });
  }

  /** Notes of the given pitches in hertz, struck one after another. */
  private static AudioNode chime(double... pitches) {
    double gap = 0.11;
    return sound(
        1 + gap * pitches.length,
        time ->
            IntStream.range(0, pitches.length)
                .mapToDouble(
                    note -> {
                      double age = time - note * gap;
                      return age < 0
                          ? 0
                          : 0.22 * Math.sin(2 * Math.PI * pitches[note] * age) * Math.exp(-6 * age);
                    })
                .sum());
  }

  private static AudioNode sound(double seconds, DoubleUnaryOperator wave) {
    int count = (int) (seconds * RATE);
    ByteBuffer samples = BufferUtils.createByteBuffer(2 * count);
    for (int i = 0; i < count; i++) {
      samples.putShort((short) (Short.MAX_VALUE * wave.applyAsDouble((double) i / RATE)));
    }
    AudioBuffer buffer = new AudioBuffer();
    buffer.setupFormat(1, 16, RATE);
    buffer.updateData(samples.flip());
    AudioNode node = new AudioNode(buffer, new AudioKey());
    node.setPositional(false);
    return node;
  }
}
