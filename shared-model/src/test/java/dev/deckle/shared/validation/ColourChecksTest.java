package dev.deckle.shared.validation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Swatches;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.look.Light;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.effect.Ageing;
import dev.deckle.shared.effect.ColourStop;
import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.effect.Spray;
import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.vision.ColourSet;
import dev.deckle.shared.vision.Difference;
import dev.deckle.shared.vision.MeaningfulColour;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class ColourChecksTest {
  private static final Colour RED = new Colour(0xd03030);
  private static final Colour GREEN = new Colour(0x309030);

  private final Yard yard = new Yard();
  private final Material berry =
      yard.put(Yard.with(new Material(), "name", "Berry", "colour", RED));
  private final SceneObject lamp = yard.add("Lamp", Vec3.ZERO, new Light(GREEN, 1, 5));
  private ColourSet set = new ColourSet();
  private Picture picture;

  @Test
  void aWhiteMaterialIsJudgedByWhatIsSeenOfItsTexture() throws IOException {
    picture = new Picture(Swatches.stripes("png", 8, 8, 0xff000000 | RED.rgb(), 0x00ffffff));
    yard.put(Yard.with(berry, "colour", Colour.WHITE, "texture", Ref.to(yard.put(new Texture()))));
    mark("Poison", berry, "colour");
    mark("Exit", lamp, "light.colour");
    assertThat(problems())
        .singleElement()
        .extracting(Problem::message)
        .asString()
        .contains("deuteranopia");
  }

  @Test
  void aWarningNamesBothColoursAndTheKindsOfVisionAndFollowsARecolouring() {
    mark("Poison", berry, "colour");
    mark("Exit", lamp, "light.colour");
    assertThat(problems())
        .singleElement()
        .satisfies(
            problem -> {
              assertThat(problem.isError()).isFalse();
              assertThat(problem.message())
                  .contains("“Poison” and “Exit”", "deuteranopia (no green)", "achromatopsia")
                  .doesNotContain("tritanopia");
            });
    yard.put(Yard.with(berry, "colour", new Colour(0x500000)));
    assertThat(problems()).isEmpty();
  }

  @Test
  void coloursThatDifferOnlyInHuePassUnlessGreyIsChecked() {
    yard.put(Yard.with(berry, "colour", new Colour(0x4070e0)));
    yard.put(lamp.with(new Light(new Colour(0xc06000), 1, 5)));
    mark("Water", berry, "colour");
    mark("Fire", lamp, "light.colour");
    assertThat(problems()).hasSize(1);
    yard.put(Yard.with(set, "inGrey", false));
    assertThat(problems()).isEmpty();
  }

  @Test
  void settingOneApartChangesOnlyItAndEndsTheWarning() {
    Spray layer =
        new Spray()
            .with(
                new Ageing()
                    .withColours(List.of(new ColourStop(0, GREEN), new ColourStop(1, GREEN))));
    yard.put(new ParticleEffect().withLayers(List.of(layer)));
    mark("Poison", berry, "colour");
    mark("Healing", layer, "overLife");
    yard.project = Fixes.apply(problems().get(0), yard.project, yard, texture -> picture);
    assertThat(problems()).isEmpty();
    assertThat(yard.project.named(berry.id())).contains(berry);
    Colour now = yard.project.find(layer.id(), Spray.class).orElseThrow().overLife().colourAt(0.5);
    assertThat(Difference.between(now, GREEN)).isBetween(1.0, 20.0);
  }

  @Test
  void aTintIsJudgedOverTheMaterialThatItTints() {
    SceneObject box = yard.box("Box", Vec3.ZERO, Vec3.ONE);
    yard.put(
        box.with(
            Yard.with(
                box.component(Look.class).orElseThrow(),
                "material",
                Ref.to(berry),
                "tint",
                Colour.WHITE)));
    mark("Poison", berry, "colour");
    mark("Crate", box, "look.tint");
    assertThat(problems())
        .singleElement()
        .extracting(Problem::message)
        .asString()
        .contains("even with full colour vision");
  }

  @Test
  void aMarkOutlastsAReorderingOfComponentsAndALostOneOnlyWarns() {
    mark("Exit", lamp, "light.colour");
    yard.put(Yard.with(lamp, "components", List.of(new Zone(), new Light())));
    assertThat(problems()).isEmpty();
    yard.project = yard.project.without(lamp.id());
    assertThat(problems()).singleElement().matches(problem -> !problem.isError());
    assertThat(Validation.of(yard.project, yard)).noneMatch(Problem::isError);
    yard.project = Fixes.apply(problems().get(0), yard.project, yard);
    assertThat(yard.project.all(ColourSet.class).get(0).colours()).isEmpty();
  }

  private void mark(String meaning, Named thing, String path) {
    set =
        yard.put(
            set.withColours(
                Lists.plus(
                    set.colours(),
                    new MeaningfulColour(Id.random(), meaning, Ref.to(thing), path))));
  }

  private List<Problem> problems() {
    return ColourChecks.of(yard.project, yard, texture -> picture);
  }
}
