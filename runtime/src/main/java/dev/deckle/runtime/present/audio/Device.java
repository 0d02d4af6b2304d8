package dev.deckle.runtime.present.audio;

import static java.util.Objects.requireNonNull;

import com.jme3.audio.AudioBuffer;
import com.jme3.audio.AudioContext;
import com.jme3.audio.AudioKey;
import com.jme3.audio.AudioNode;
import com.jme3.audio.AudioRenderer;
import com.jme3.audio.AudioSource;
import com.jme3.audio.AudioStream;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeSystem;
import com.jme3.util.BufferUtils;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.shared.io.NativesFolder;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.sound.Recording;
import dev.deckle.shared.sound.Sound;
import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.SOFTHRTF;

/**
 * OpenAL Soft, through jME, made to match one mix after another. It belongs to the thread that
 * opened it.
 */
final class Device implements AutoCloseable {
  /** A recording of more seconds than this is decoded as it plays. */
  private static final double LONGEST_HELD = 10;

  /** jME has 64 sources. The loudest voices get them. */
  private static final int MOST_VOICES = 60;

  /** In metres. A sound that is nearer than this is on neither side. */
  private static final double INSIDE_HEAD = 0.05;

  private record Held(Recording recording, boolean mono) {}

  private final AudioRenderer renderer;
  private final Map<Held, AudioBuffer> buffers = new HashMap<>();
  private final Map<Object, AudioNode> nodes = new HashMap<>();

  /** The voices that are not to be started, or started again. */
  private final Set<Object> spent = new HashSet<>();

  private boolean binaural;

  private Device(AudioRenderer renderer) {
    this.renderer = renderer;
  }

  /** Empty where the machine has none. */
  static Optional<Device> open() {
    NativesFolder.claim();
    if (!exists()) {
      return Optional.empty();
    }
    AudioRenderer renderer = JmeSystem.newAudioRenderer(new AppSettings(true));
    renderer.initialize();
    AudioContext.setAudioRenderer(renderer);
    // OpenAL's listener stays as it begins, at the origin and facing -Z, which is the mix's own
    // space.
    return Optional.of(new Device(renderer));
  }

  /** jME dies where there is no device, so this is asked first. */
  private static boolean exists() {
    try {
      long device = ALC10.alcOpenDevice((ByteBuffer) null);
      return device != 0 && ALC10.alcCloseDevice(device);
    } catch (LinkageError noOpenAl) {
      return false;
    }
  }

  /** Decodes a short recording ahead of its use. */
  void prepare(Recording recording) {
    if (recording.header().seconds() <= LONGEST_HELD) {
      buffer(recording, false);
    }
  }

  void match(
      List<Mix.Voice> voices, boolean headphones, Function<Sound, Optional<Recording>> recordings) {
    setBinaural(headphones);
    renderer.update(0);
    nodes.forEach(
        (key, node) -> {
          if (node.getStatus() == AudioSource.Status.Stopped) {
            spent.add(key);
          }
        });
    spent.retainAll(voices.stream().map(Mix.Voice::key).collect(Collectors.toSet()));
    List<Mix.Voice> loudest =
        voices.stream()
            .filter(voice -> !spent.contains(voice.key()))
            .sorted(Comparator.comparingDouble(voice -> -voice.gain()))
            .limit(MOST_VOICES)
            .toList();
    Set<Object> heard = loudest.stream().map(Mix.Voice::key).collect(Collectors.toSet());
    List.copyOf(nodes.keySet()).stream().filter(key -> !heard.contains(key)).forEach(this::release);
    // A loop can come back when there is room, but anything else would be late.
    voices.stream()
        .filter(voice -> !voice.loops() && !heard.contains(voice.key()))
        .forEach(voice -> spent.add(voice.key()));
    for (Mix.Voice voice : loudest) {
      AudioNode node = nodes.get(voice.key());
      if (node != null) {
        adjust(node, voice);
      } else if (!voice.paused()) {
        recordings
            .apply(voice.sound())
            .flatMap(recording -> node(recording, voice))
            .ifPresentOrElse(
                made -> {
                  nodes.put(voice.key(), made);
                  adjust(made, voice);
                  made.play();
                },
                () -> spent.add(voice.key()));
      }
    }
  }

  boolean isQuiet() {
    return nodes.isEmpty();
  }

  @Override
  public void close() {
    List.copyOf(nodes.keySet()).forEach(this::release);
    renderer.cleanup();
  }

  private Optional<AudioNode> node(Recording recording, Mix.Voice voice) {
    Recording.Header header = recording.header();
    boolean placed = voice.from() != null;
    double offset = voice.loops() ? voice.offset() % header.seconds() : voice.offset();
    if (offset * header.rate() + 1 >= header.frames()) {
      return Optional.empty();
    }
    AudioNode node;
    if (header.seconds() > LONGEST_HELD) {
      Feed feed = new Feed(recording, placed, offset, voice.loops());
      AudioStream stream = new AudioStream();
      stream.setupFormat(feed.channels(), Short.SIZE, header.rate());
      stream.updateData(feed, (float) header.seconds());
      node = new AudioNode(stream, new AudioKey());
    } else {
      node = new AudioNode(buffer(recording, placed), new AudioKey());
      node.setLooping(voice.loops());
      node.setTimeOffset((float) offset);
    }
    node.setPositional(placed);
    node.setReverbEnabled(false);
    return Optional.of(node);
  }

  private static void adjust(AudioNode node, Mix.Voice voice) {
    node.setVolume((float) voice.gain());
    node.setPitch((float) Numbers.clamp(voice.rate(), 0.5, 2));
    Vec3 from = voice.from();
    if (from != null) {
      // At one metre OpenAL takes nothing off for the distance.
      node.setLocalTranslation(
          Jme.vector(from.length() < INSIDE_HEAD ? Vec3.FORWARD : from.unit()));
      node.updateGeometricState();
    }
    if (voice.paused() && node.getStatus() == AudioSource.Status.Playing) {
      node.pause();
    } else if (!voice.paused() && node.getStatus() == AudioSource.Status.Paused) {
      node.play();
    }
  }

  private AudioBuffer buffer(Recording recording, boolean mono) {
    return buffers.computeIfAbsent(
        new Held(recording, mono && recording.header().channels() > 1),
        held -> {
          Feed feed = new Feed(recording, mono, 0, false);
          byte[] samples = new byte[(int) (2L * feed.channels() * recording.header().frames())];
          feed.read(samples, 0, samples.length);
          AudioBuffer buffer = new AudioBuffer();
          buffer.setupFormat(feed.channels(), Short.SIZE, recording.header().rate());
          buffer.updateData(BufferUtils.createByteBuffer(samples));
          return buffer;
        });
  }

  private void release(Object key) {
    AudioNode node = requireNonNull(nodes.remove(key));
    node.stop();
    if (node.getAudioData() instanceof AudioStream stream) {
      renderer.deleteAudioData(stream);
    }
  }

  /** Until the player asks, OpenAL goes by what the system says is plugged in. */
  private void setBinaural(boolean wanted) {
    if (wanted != binaural) {
      binaural = wanted;
      long device = ALC10.alcGetContextsDevice(ALC10.alcGetCurrentContext());
      if (ALC10.alcIsExtensionPresent(device, "ALC_SOFT_HRTF")) {
        SOFTHRTF.alcResetDeviceSOFT(
            device,
            new int[] {SOFTHRTF.ALC_HRTF_SOFT, wanted ? ALC10.ALC_TRUE : ALC10.ALC_FALSE, 0});
      }
    }
  }
}
