package dev.deckle.shared.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.Shapes;
import dev.deckle.shared.Swatches;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.geometry.hull.BlockOut;
import dev.deckle.shared.geometry.mesh.Measures;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.geometry.mesh.SectionBuilder;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.material.Cover;
import dev.deckle.shared.material.CoverSketch;
import dev.deckle.shared.material.ExtraTexture;
import dev.deckle.shared.material.Finish;
import dev.deckle.shared.material.Laying;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.material.TextureUse;
import dev.deckle.shared.material.Translucency;
import dev.deckle.shared.material.Trimmings;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.validation.Validation;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WardrobeTest {
  private final Yard yard = new Yard();
  private final Material red = yard.put(Yard.with(new Material(), "colour", new Colour(0xff0000)));
  private final Material blue = yard.put(Yard.with(new Material(), "colour", new Colour(0x0000ff)));

  @Test
  void aLooksMaterialBeatsItsModelsAndNeitherCoversACut() {
    Model model = yard.put(new Model().withMaterial("cap", Ref.to(red)));
    Wardrobe wardrobe = new Wardrobe(yard.project, texture -> new Picture(new byte[0]));
    Colour own = new Colour(0x123456);
    List<Surface> surfaces =
        List.of(Surface.plain("cap", own), Surface.plain("bottle", own), Surface.cap(own));
    Look bare = new Look(Ref.to(model), Colour.WHITE);
    Look worn = Yard.with(bare, "material", Ref.to(blue));
    assertThat(surfaces.stream().map(surface -> wardrobe.finish(bare, surface).colour()))
        .containsExactly(red.colour(), own, own);
    assertThat(surfaces.stream().map(surface -> wardrobe.finish(worn, surface).colour()))
        .containsExactly(blue.colour(), blue.colour(), own);
  }

  @Test
  void aTextureLaidBySizeKeepsItsProportionsOnEveryFaceOfAScaledAndMirroredBox()
      throws IOException {
    Finish finish = textured(Yard.with(red, "size", 2.0), 8, 2);
    Vec3 scale = new Vec3(-7, 3, 0.5);
    Section laid = finish.laying().on(BlockOut.box().mesh().sections().get(0), scale);
    float[] uvs = laid.attribute(Section.UV, 2);
    assertThat(laid.triangleCount()).isEqualTo(12);
    for (int i = 0; i < laid.indices().length; i++) {
      int from = laid.indices()[i];
      int to = laid.indices()[i % 3 == 2 ? i - 2 : i + 1];
      assertThat(
              Math.hypot(
                  2 * (uvs[2 * to] - uvs[2 * from]), 0.5 * (uvs[2 * to + 1] - uvs[2 * from + 1])))
          .isCloseTo(
              laid.position(to).minus(laid.position(from)).times(scale).length(), within(1e-5));
    }
  }

  @Test
  void aModelsOwnUvsAreRepeatedAndOneWithoutAnyIsLaidBySize() throws IOException {
    Laying laying =
        textured(Yard.with(red, "laid", Material.Laid.BY_MODEL, "repeat", 3.0), 2, 2).laying();
    SectionBuilder mapped = new SectionBuilder(Shapes.PAINT);
    mapped.triangle(
        mapped.vertex(Vec3.ZERO, Vec3.BACK, 0, 0),
        mapped.vertex(Vec3.RIGHT, Vec3.BACK, 1, 0),
        mapped.vertex(Vec3.UP, Vec3.BACK, 0, 0.5));
    assertThat(laying.on(mapped.build(), Vec3.ONE.times(9)).attribute(Section.UV, 2))
        .containsExactly(0, 0, 3, 0, 0, 1.5f);
    assertThat(laying.on(BlockOut.box().mesh().sections().get(0), Vec3.ONE).hasUvs()).isTrue();
  }

  @Test
  void aGreyPictureIsAsDarkAsItsArtistMadeIt() throws IOException {
    BufferedImage grey = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
    grey.getRaster().setSample(0, 0, 0, 0x40);
    assertThat(new Picture(Swatches.encoded(grey, "png")).decode().orElseThrow().getRGB(0, 0))
        .isEqualTo(0xff404040);
  }

  @Test
  void aMaterialOverTheModelKeepsTheArtistsPicturesAndAddsItsCover() throws IOException {
    Picture stone = new Picture(Swatches.stripes("png", 2, 2, -1));
    Picture bumps = new Picture(Swatches.stripes("png", 2, 2, -1));
    Surface rock =
        new Surface(
            "rock",
            new Colour(0x80ffff),
            stone,
            false,
            false,
            false,
            new TreeMap<>(Map.of("normal", bumps, "wet", stone)),
            Colour.WHITE);
    Material mossy = Yard.with(red, "cover", Cover.NONE.grown());
    Look look = new Look(null, Ref.to(red), Colour.WHITE);
    Finish instead = new Wardrobe(yard.project.with(mossy), texture -> stone).finish(look, rock);
    Finish over =
        new Wardrobe(yard.project.with(Yard.with(mossy, "overModel", true)), texture -> stone)
            .finish(look, rock);
    assertThat(instead.texture()).isNull();
    assertThat(instead.trimmings().pictures()).isEmpty();
    assertThat(over)
        .isEqualTo(
            new Finish(
                new Colour(0x800000),
                stone,
                Laying.AS_MODELLED,
                true,
                false,
                0,
                0,
                new Trimmings(
                    mossy.cover(),
                    Translucency.NONE,
                    Map.of(TextureUse.NORMAL, bumps),
                    Colour.WHITE)));
  }

  @Test
  void aSketchOfACoverTakesTheTopAndTheOverhangOfAScaledBoxThatLiesOnItsSide() {
    Vec3 scale = new Vec3(-2, 4, 3);
    CoverSketch.Split split =
        CoverSketch.split(
            BlockOut.box().mesh().sections().get(0),
            Yard.with(Cover.NONE.grown(), "overhang", 0.5),
            Vec3.RIGHT,
            scale);
    Mesh covered = new Mesh(List.of(split.covered().transformed(Affine.scaling(scale))));
    assertThat(covered.bounds().min().x()).isCloseTo(0.5, within(1e-5));
    assertThat(Measures.of(covered).area()).isCloseTo(12 + 14 * 0.5, within(1e-4));
    assertThat(
            Measures.of(new Mesh(List.of(split.bare().transformed(Affine.scaling(scale))))).area())
        .isCloseTo(12 + 14 * 1.5, within(1e-4));
  }

  @Test
  void extraTexturesWithNoNameOrTheSameNameAreWarnedOf() {
    yard.put(
        Yard.with(
            red,
            "extraTextures",
            Stream.of("Glow", " ", "glow ", "mine")
                .map(name -> new ExtraTexture(name, null))
                .toList()));
    assertThat(Validation.of(yard.project, yard))
        .extracting(Problem::message)
        .filteredOn(message -> message.contains("extra texture"))
        .satisfiesExactly(
            first -> assertThat(first).contains("has no name"),
            second -> assertThat(second).contains("named “glow”"));
  }

  private static Finish textured(Material material, int width, int height) throws IOException {
    Picture picture = new Picture(Swatches.stripes("png", width, height, -1));
    return Finish.of(
        Yard.with(material, "texture", Ref.to(new Texture())), any -> Optional.of(picture));
  }
}
