package dev.deckle.shared.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.Yard;
import dev.deckle.shared.expression.Glossary;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.AnyOf;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Ref;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Plays random timelines by random steps and orders, and checks what the performer was told. */
class PerformanceTest {
  private static final int TRIALS = 1500;
  private static final List<Condition> NEVER = List.of(new AnyOf());

  private final Map<Id, Timeline> inner = new HashMap<>();
  private final Glossary glossary = id -> Optional.ofNullable(inner.get(id));

  /** Each start, last update, end, marker and finish, in order. */
  private final List<String> heard = new ArrayList<>();

  private final Set<Id> ends = new HashSet<>();
  private Performance performance;
  private Runnable meddle = () -> {};

  @Test
  void anyStepsGiveEachClipItsLastUpdateAndItsEndOnceAndInTheSameOrder() {
    forEachSeed(
        random -> {
          Timeline timeline = timeline(random, 0);
          List<String> whole = inOneStep(timeline);
          assertThat(whole).containsExactlyInAnyOrderElementsOf(owed(timeline));
          begin(timeline);
          while (!performance.isOver()) {
            performance.advance(step(random));
          }
          performance.advance(1);
          assertThat(heard).isEqualTo(whole);
        });
  }

  @Test
  void pausesSpeedsLoopsAndSkipsFromOutsideOrFromItsOwnActionsLoseAndRepeatNothing() {
    forEachSeed(
        random -> {
          Timeline timeline = timeline(random, 2);
          begin(timeline);
          meddle =
              () -> {
                if (random.nextInt(10) == 0) {
                  order(random);
                }
              };
          for (int i = random.nextInt(40); i > 0; i--) {
            order(random);
            performance.advance(step(random));
          }
          meddle = () -> {};
          performance.setLoops(false);
          if (random.nextBoolean()) {
            performance.skip();
          }
          performance.setPaused(false);
          performance.setSpeed(1);
          performance.advance(100);
          performance.skip();
          assertThat(performance.isOver()).isTrue();
          assertThat(heard)
              .endsWith("finish " + timeline.id())
              .containsOnlyOnce("finish " + timeline.id());
          Map<String, Long> counts =
              heard.stream()
                  .filter(line -> !line.equals("finish " + timeline.id()))
                  .collect(Collectors.groupingBy(line -> line, Collectors.counting()));
          assertThat(counts.keySet())
              .containsExactlyInAnyOrderElementsOf(
                  owed(timeline).stream()
                      .filter(line -> !line.equals("finish " + timeline.id()))
                      .toList());
          assertThat(Set.copyOf(counts.values()))
              .as("everything happens once in each lap")
              .hasSizeLessThanOrEqualTo(1);
        });
  }

  @Test
  void oneLongStepPlaysEveryLapThatItCovers() {
    Clip clip = clip(0, 0.5);
    begin(new Timeline().withTracks(List.of(Track.of(clip))));
    performance.setLoops(true);
    performance.advance(10.25);
    assertThat(Collections.frequency(heard, "end " + clip.id())).isEqualTo(20);
    assertThat(performance.time()).isCloseTo(0.25, within(1e-9));
  }

  @Test
  void aClipEndsBeforeTheOneThatFollowsItStartsOnTheTickThatIsDue() {
    Clip first = clip(0.1, 0.2);
    Clip second = clip(0.3, 0);
    begin(new Timeline().withTracks(List.of(Track.of(second), Track.of(first))));
    IntStream.range(0, 26).forEach(tick -> performance.advance(1.0 / 90));
    assertThat(heard).containsExactly("start " + first.id());
    performance.advance(1.0 / 90);
    assertThat(heard)
        .containsSequence(
            "end " + first.id(),
            "start " + second.id(),
            "last " + second.id(),
            "end " + second.id());
  }

  @Test
  void aLiveEditMovesWhatIsStillToComeAndRepeatsNothing() {
    forEachSeed(
        random -> {
          Timeline timeline = timeline(random, 0);
          begin(timeline);
          for (int i = 0; i < 3; i++) {
            performance.advance(step(random));
            performance.revise(
                timeline.mapTracks(
                    track ->
                        track.withClips(
                            track.clips().stream()
                                .map(clip -> clip.at(time(random), time(random)))
                                .toList())),
                glossary);
          }
          performance.advance(100);
          assertThat(heard).containsExactlyInAnyOrderElementsOf(owed(timeline));
        });
  }

  @Test
  void aStoppedTimelineEndsNothing() {
    Clip clip = clip(0, 1);
    begin(new Timeline().withTracks(List.of(Track.of(clip))));
    performance.advance(0.5);
    performance.stop();
    performance.skip();
    performance.advance(9);
    assertThat(heard).containsExactly("start " + clip.id());
  }

  private void forEachSeed(Consumer<Random> trial) {
    for (int seed = 0; seed < TRIALS; seed++) {
      try {
        trial.accept(new Random(seed));
      } catch (AssertionError failure) {
        throw new AssertionError("With seed " + seed, failure);
      }
    }
  }

  private void order(Random random) {
    switch (random.nextInt(24) / 3) {
      case 0 -> performance.setPaused(true);
      case 1, 2, 3 -> performance.setPaused(false);
      case 4 -> performance.setSpeed(random.nextInt(4) * 0.7);
      case 5, 6 -> performance.setLoops(random.nextInt(4) > 0);
      default -> {
        if (random.nextInt(4) == 0) {
          performance.skip();
        }
      }
    }
  }

  private static double step(Random random) {
    return switch (random.nextInt(5)) {
      case 0 -> 0;
      case 1 -> 1.0 / 90;
      case 2 -> 0.1;
      case 3 -> random.nextDouble();
      default -> random.nextDouble(3);
    };
  }

  /** Often zero, and often the same as another's. */
  private static double time(Random random) {
    return random.nextInt(3) == 0
        ? 0
        : random.nextBoolean() ? random.nextInt(8) / 10.0 : random.nextDouble(2);
  }

  private static Clip clip(double delay, double duration) {
    return new Clip().at(delay, duration);
  }

  private Timeline timeline(Random random, int depth) {
    List<Track> tracks = new ArrayList<>();
    for (int i = random.nextInt(7); i > 0; i--) {
      Clip clip =
          Yard.with(
              clip(time(random), time(random)),
              "easing",
              List.of(Easing.values()).get(random.nextInt(Easing.values().length)),
              "conditions",
              random.nextInt(8) == 0 ? NEVER : List.of());
      if (depth > 0 && random.nextInt(5) == 0) {
        clip = clip.doing(new NestedTimeline(Ref.to(timeline(random, depth - 1))));
      }
      tracks.add(Yard.with(Track.of(clip), "muted", random.nextInt(10) == 0));
    }
    Timeline timeline =
        new Timeline()
            .withTracks(tracks)
            .withMarkers(
                Stream.generate(() -> new Marker().at(time(random)))
                    .limit(random.nextInt(3))
                    .toList());
    inner.put(timeline.id(), timeline);
    return timeline;
  }

  /** What one lap must bring. */
  private List<String> owed(Timeline timeline) {
    List<String> owed = new ArrayList<>(List.of("finish " + timeline.id()));
    timeline.markers().forEach(marker -> owed.add("start " + marker.id()));
    for (Track track : timeline.tracks()) {
      Clip clip = track.clips().get(0);
      if (!track.muted() && clip.conditions().isEmpty()) {
        Stream.of("start ", "last ", "end ").forEach(word -> owed.add(word + clip.id()));
        if (clip.effect() instanceof NestedTimeline nested) {
          owed.addAll(owed(nested.in(glossary).orElseThrow()));
        }
      }
    }
    return owed;
  }

  private List<String> inOneStep(Timeline timeline) {
    begin(timeline);
    performance.advance(100);
    return List.copyOf(heard);
  }

  private void begin(Timeline timeline) {
    heard.clear();
    ends.clear();
    performance = new Performance(timeline, glossary, new Witness(timeline));
  }

  private final class Witness implements Performer {
    private final Timeline timeline;

    Witness(Timeline timeline) {
      this.timeline = timeline;
    }

    @Override
    public void await(Clip clip) {}

    @Override
    public boolean admits(Named owner, List<Condition> conditions) {
      return conditions.isEmpty();
    }

    @Override
    public void act(Named owner, List<Action> actions, boolean skipping) {
      heard.add((ends.remove(owner.id()) ? "end " : "start ") + owner.id());
      meddle.run();
    }

    @Override
    public void finish() {
      heard.add("finish " + timeline.id());
    }

    @Override
    public ClipRun begin(Clip clip, boolean skipping) {
      ClipRun within =
          clip.effect() instanceof NestedTimeline nested
              ? nested
                  .in(glossary)
                  .map(each -> new Performance(each, glossary, new Witness(each)).nested())
                  .orElseThrow()
              : ClipRun.NONE;
      return new ClipRun() {
        private double before;

        @Override
        public void update(double share, double progress, boolean last) {
          note(share, progress, last);
          within.update(share, progress, last);
        }

        @Override
        public void skip() {
          note(1, 1, true);
          within.skip();
        }

        private void note(double share, double progress, boolean last) {
          assertThat(before).as("nothing follows the last update").isLessThan(1);
          assertThat(share).isBetween(before, 1.0);
          assertThat(share == 1).isEqualTo(last);
          before = share;
          if (last) {
            assertThat(progress).isEqualTo(1);
            heard.add("last " + clip.id());
            ends.add(clip.id());
          }
        }
      };
    }
  }
}
