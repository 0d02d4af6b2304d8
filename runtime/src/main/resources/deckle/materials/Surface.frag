#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "deckle/materials/Daylight.glsllib"
#import "deckle/materials/Noise.glsllib"
#import "deckle/materials/Fog.glsllib"
#import "deckle/materials/Lamps.glsllib"
#import "deckle/materials/Shade.glsllib"
#import "deckle/materials/Pattern.glsllib"
#import "deckle/materials/Cover.glsllib"
#import "deckle/materials/Trimmings.glsllib"

uniform vec3 g_CameraPosition;
uniform vec3 m_Colour;
uniform sampler2D m_Texture;
// The highlight's strength, and its exponent.
uniform vec2 m_Shine;
uniform float m_Glow;
uniform float m_Opacity;
uniform vec4 m_CutPlane;
// No define guards these, because compiling a shader at the first cut would drop a frame.
uniform vec4 m_FlashPlane;
uniform float m_Flash;

in vec3 position;
in vec3 normal;
in vec2 uv;
in vec3 paint;

// How many metres of foliage the sun shines through.
const float SUN_DEPTH = 1.2;

// The share of a light that the surface sends to the eye.
vec3 reflected(vec3 colour, vec3 facing, vec3 towards) {
    float square = max(dot(facing, towards), 0.0);
    vec3 share = colour * square;
#ifdef SHINY
    float mirrored = max(dot(reflect(normalize(position - g_CameraPosition), facing), towards), 0.0);
    share += m_Shine.x * pow(mirrored, m_Shine.y) * min(8.0 * square, 1.0);
#endif
    return share;
}

vec3 lamplight(vec3 colour, vec3 clear, vec3 facing) {
    vec3 light = vec3(0.0);
    for (int i = 0, count = lampsAt(position); i < count; i++) {
        vec3 towards;
        vec3 arriving = lampAt(i, position, towards);
        light += arriving * reflected(colour, facing, towards);
#ifdef TRANSLUCENT
        light += arriving * clear * through(facing, towards, normalize(position - g_CameraPosition));
#endif
    }
    return light;
}

void main() {
    vec3 colour = m_Colour;
#ifdef PAINTED
    colour *= paint;
#endif
#ifdef TEXTURE
    vec4 texel = texture(m_Texture, uv);
#ifdef CUT_OUT
    if (texel.a < 0.5) discard;
#endif
#ifdef SIGN
    texel.rgb /= max(texel.a, 0.001);
#endif
    colour *= toLinear(texel.rgb);
#endif
    vec3 outward = normalize(gl_FrontFacing ? normal : -normal);
    vec3 clear = clarity(colour, uv);
    float bare = 1.0 - cover(colour, position, outward);
    // Blades stand up, so a cover catches the sky's light even on a wall.
    vec3 facing = normalize(mix(outward + vec3(0.0, 0.6, 0.0), bumped(outward, position, uv), bare));
    clear *= bare;
    vec3 ambient = ambientLight(facing) * openness(uv);
    vec3 light = colour * (ambient + m_Glow) + emitted(uv) * bare + lamplight(colour, clear, facing)
        + m_SunColour * 0.85 * reflected(colour, facing, m_TowardsSun) * sunlight(position, outward);
#ifdef TRANSLUCENT
    light += m_SunColour * 0.85 * clear * through(facing, m_TowardsSun, normalize(position - g_CameraPosition))
        * sunlight(position + m_TowardsSun * SUN_DEPTH, m_TowardsSun);
#endif
#ifdef SIGN
    light = mix(light - colour * m_Glow, colour, m_Glow);
#endif
    light = fogged(light, g_CameraPosition, position);
    if (m_Flash > 0.0) {
        // It is wider from further away, so that it stays as easy to see.
        float away = abs(dot(m_FlashPlane.xyz, position) + m_FlashPlane.w) / (0.01 + 0.006 * distance(position, g_CameraPosition));
        light += vec3(3.0, 2.1, 0.8) * m_Flash * exp(-away);
    }
#ifdef CUT_LINE
    float height = dot(m_CutPlane.xyz, position) + m_CutPlane.w;
    float pixels = abs(height) / max(fwidth(height), 1e-6);
    light = mix(vec3(0.02), light * 1.12, smoothstep(3.0, 4.0, pixels));
    light = mix(vec3(1.0, 0.85, 0.3), light, smoothstep(1.5, 2.5, pixels));
#endif
    gl_FragColor = vec4(toDisplay(light), 1.0);
#ifdef SIGN
    gl_FragColor *= texel.a;
#endif
#ifdef GHOST
    gl_FragColor *= m_Opacity;
#endif
}
