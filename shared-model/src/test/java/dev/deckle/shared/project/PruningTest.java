package dev.deckle.shared.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.component.hand.HandStyle;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.menu.PartyBar;
import dev.deckle.shared.scene.Instance;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.FileRef;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Patch;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.text.Typeface;
import java.util.List;
import org.junit.jupiter.api.Test;

class PruningTest {
  private final Yard yard = new Yard();

  private Texture texture(String name) {
    return yard.put(new Texture(Id.random(), name, new FileRef()));
  }

  private Material wearing(Texture texture) {
    return yard.put(
        Yard.with(new Material(), "name", texture.name() + " paint", "texture", Ref.to(texture)));
  }

  private List<String> leftOut() {
    Project pruned = Pruning.of(yard.project);
    return yard.project.all(Asset.class).stream()
        .filter(asset -> pruned.locate(asset.id()).isEmpty())
        .map(Asset::name)
        .toList();
  }

  @Test
  void anAssetIsKeptThroughOthersAndInEveryLanguage() {
    Texture japanese = texture("Sign in Japanese");
    Texture sign =
        yard.put(
            Yard.with(
                texture("Sign"),
                "versions",
                List.of(new Texture.TextureVersion("ja", Ref.to(japanese)))));
    Prefab post =
        yard.prefab(
            yard.add("Post", Vec3.ZERO, new Look(null, Ref.to(wearing(sign)), Colour.WHITE)));
    SceneObject instance = yard.add("A post", Vec3.ZERO, new Instance(Ref.to(post)));
    assertThat(leftOut()).isEmpty();

    yard.project = yard.project.without(instance.id());
    assertThat(leftOut())
        .containsExactlyInAnyOrder("Post", "Sign paint", "Sign", "Sign in Japanese");
  }

  @Test
  void anOverrideAndTheIconAreUses() {
    SceneObject root = yard.add("Post", Vec3.ZERO, new Look());
    Instance instance = new Instance(Ref.to(yard.prefab(root)));
    yard.add(
        "Red post",
        Vec3.ZERO,
        instance.with(
            root.id(), Patch.NONE.with("look.material", Ref.to(wearing(texture("Red"))))));
    yard.put(Yard.with(yard.project.settings(), "icon", Ref.to(texture("Icon"))));
    wearing(texture("Blue"));
    assertThat(leftOut()).containsExactlyInAnyOrder("Blue", "Blue paint");
  }

  @Test
  void whatTheGameFindsByItsKindIsKept() {
    yard.put(Yard.with(new Level(), "name", "Bonus"));
    yard.put(new HandStyle());
    yard.put(Yard.with(new Screen(), "name", "HUD", "fromTheStart", true));
    yard.put(PartyBar.copy(yard.project));
    yard.put(Yard.with(new Screen(), "name", "Never shown"));
    for (Typeface.Role role : Typeface.Role.values()) {
      yard.put(Yard.with(new Typeface(), "name", Words.label(role), "role", role));
    }
    assertThat(leftOut())
        .containsExactlyInAnyOrder("Never shown", Words.label(Typeface.Role.CHOSEN));
  }
}
