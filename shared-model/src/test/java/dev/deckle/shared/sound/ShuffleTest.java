package dev.deckle.shared.sound;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.schema.Ref;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ShuffleTest {
  private final Shuffle shuffle = new Shuffle(new Random(1));

  private List<Take> takes(SoundEvent event, int count) {
    return Stream.generate(() -> shuffle.next(event, null).orElseThrow()).limit(count).toList();
  }

  @Test
  void everyVariationIsHeardBeforeAnyComesAgainAndNoneTwiceRunning() {
    for (int count = 2; count < 6; count++) {
      List<Ref<Sound>> files = Stream.generate(() -> Ref.to(new Sound())).limit(count).toList();
      List<Ref<Sound>> heard =
          takes(Yard.with(new SoundEvent(), "variations", files), 50 * count).stream()
              .map(Take::sound)
              .toList();
      for (int i = 1; i < heard.size(); i++) {
        assertThat(heard.get(i)).isNotEqualTo(heard.get(i - 1));
      }
      for (int i = 0; i < heard.size(); i += count) {
        assertThat(heard.subList(i, i + count)).hasSameElementsAs(files);
      }
    }
  }

  @Test
  void pitchAndVolumeVaryOverTheirWholeRangesAndNoFurther() {
    List<Take> takes =
        takes(
            Yard.with(
                new SoundEvent(),
                "variations",
                List.of(Ref.to(new Sound())),
                "volume",
                0.8,
                "volumeSpread",
                20.0,
                "pitchSpread",
                12.0),
            500);
    DoubleSummaryStatistics volumes = takes.stream().mapToDouble(Take::volume).summaryStatistics();
    DoubleSummaryStatistics rates = takes.stream().mapToDouble(Take::rate).summaryStatistics();
    assertThat(volumes.getMin()).isBetween(0.08, 0.09);
    assertThat(volumes.getMax()).isBetween(0.75, 0.8);
    assertThat(rates.getMin()).isBetween(0.5, 0.52);
    assertThat(rates.getMax()).isBetween(1.95, 2.0);
  }
}
