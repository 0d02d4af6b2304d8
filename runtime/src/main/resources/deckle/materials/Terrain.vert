#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "deckle/materials/Vertex.glsllib"
#import "deckle/materials/Noise.glsllib"
#import "deckle/materials/Pattern.glsllib"

uniform vec4 m_Sizes;

in vec3 inPosition;
in vec3 inNormal;

out vec3 position;
out vec3 normal;
out float height;
out vec3 inSand;
out vec3 inGrass;
out vec3 inRock;
out vec3 inPatches;
out float meadow;

void main() {
    vec4 world = toWorld(inPosition);
    position = world.xyz;
    normal = inNormal;
    height = inPosition.y;
    inSand = patternAt(position, vec3(1.0 / m_Sizes.x), 256.0);
    inGrass = patternAt(position, vec3(1.0 / m_Sizes.y), 256.0);
    inRock = patternAt(position, vec3(1.0 / m_Sizes.z), 256.0);
    inPatches = patternAt(position, ASKEW / m_Sizes.w, 32.0);
    meadow = 2.0 * noiseAt(patternAt(position, ASKEW / (5.0 * m_Sizes.w), 32.0)) - 1.0;
    gl_Position = toClip(world);
}
