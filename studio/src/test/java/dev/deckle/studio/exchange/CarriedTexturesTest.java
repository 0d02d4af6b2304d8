package dev.deckle.studio.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Swatches;
import dev.deckle.shared.io.glb.GlbReader;
import dev.deckle.shared.material.Finish;
import dev.deckle.shared.material.TextureUse;
import dev.deckle.shared.material.Trimmings;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.schema.Id;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The extra textures of a model's own materials, through the real converter. */
class CarriedTexturesTest {
  @TempDir Path scratch;

  private byte[] picture(String name, int rgb) throws IOException {
    return Files.readAllBytes(
        Files.write(scratch.resolve(name), Swatches.stripes("png", 2, 2, 0xff000000 | rgb)));
  }

  private static Map<String, Integer> extrasOf(byte[] glb) {
    return GlbReader.read("model", glb)
        .sections()
        .get(0)
        .surface()
        .extraTextures()
        .entrySet()
        .stream()
        .collect(
            Collectors.toMap(
                Map.Entry::getKey,
                entry -> entry.getValue().decode().orElseThrow().getRGB(0, 0) & 0xffffff));
  }

  @Test
  void aGltfKeepsEveryTextureByNameThroughImportAndRefresh() throws Exception {
    for (int i = 0; i < 4; i++) {
      picture(i + ".png", i);
    }
    ByteBuffer corners = ByteBuffer.allocate(60).order(ByteOrder.LITTLE_ENDIAN);
    corners.asFloatBuffer().put(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1});
    Files.write(scratch.resolve("rock.bin"), corners.array());
    ImportedModel model =
        ImportedModel.convert(
            Files.writeString(
                scratch.resolve("rock.gltf"),
                """
        {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
         "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 1}]}],
         "materials": [{"name": "Unused", "extras": {"strayTexture": {"index": 0}}},
          {"name": "Rock", "normalTexture": {"index": 0}, "emissiveTexture": {"index": 1}, "emissiveFactor": [1, 0, 0],
           "occlusionTexture": {"index": 2},
           "extensions": {"KHR_materials_diffuse_transmission": {"diffuseTransmissionTexture": {"index": 3}}},
           "extras": {"wetMaskTexture": {"index": 4}, "lostTexture": {"index": 99}}}],
         "textures": [{"source": 0}, {"source": 1}, {"source": 2}, {"source": 3}, {"source": 4}],
         "images": [{"uri": "0.png"}, {"uri": "1.png"}, {"uri": "2.png"}, {"uri": "3.png"}, {"uri": "data:image/png;base64,%s"}],
         "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
          {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC2"}],
         "bufferViews": [{"buffer": 0, "byteLength": 60}], "buffers": [{"uri": "rock.bin", "byteLength": 60}]}"""
                    .replace("%s", Base64.getEncoder().encodeToString(picture("inside.png", 4)))));
    Map<String, Integer> expected =
        Map.of("normal", 0, "glow", 1, "occlusion", 2, "translucency", 3, "wet mask", 4);
    assertThat(extrasOf(model.glb(Fit.AS_IT_IS))).isEqualTo(expected);
    Trimmings drawn = Finish.of(model.mesh().sections().get(0).surface()).trimmings();
    assertThat(drawn.pictures())
        .containsOnlyKeys(
            TextureUse.NORMAL, TextureUse.GLOW, TextureUse.OCCLUSION, TextureUse.TRANSLUCENCY);
    assertThat(drawn.glow()).isEqualTo(new Colour(0xff0000));

    Sources sources = new Sources(scratch.resolve("settings"), scratch);
    Id id = Id.random();
    sources.remember(id, model, Fit.AS_IT_IS);
    picture("3.png", 0x777777);
    byte[] refreshed = sources.refreshModel(id, false).orElseThrow();
    assertThat(extrasOf(refreshed))
        .containsEntry("translucency", 0x777777)
        .containsOnlyKeys(expected.keySet());
    assertThat(
            extrasOf(
                ImportedModel.convert(Files.write(scratch.resolve("packed.glb"), refreshed))
                    .glb(Fit.AS_IT_IS)))
        .isEqualTo(extrasOf(refreshed));
  }

  @Test
  void anObjKeepsTheMapsThatGltfHasNoPlaceFor() throws Exception {
    for (int i = 0; i < 4; i++) {
      picture(i + ".png", i);
    }
    Files.writeString(
        scratch.resolve("rock.mtl"),
        "newmtl rock\nmap_Kd 0.png\nnorm 1.png\nmap_Bump 2.png\nmap_d 3.png\n");
    ImportedModel model =
        ImportedModel.convert(
            Files.writeString(
                scratch.resolve("rock.obj"),
                "mtllib rock.mtl\nusemtl rock\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n"));
    assertThat(extrasOf(model.glb(Fit.AS_IT_IS)))
        .isEqualTo(Map.of("normal", 1, "bump", 2, "opacity", 3));
  }
}
