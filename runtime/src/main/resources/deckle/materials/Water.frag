#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "deckle/materials/Daylight.glsllib"
#import "deckle/materials/Noise.glsllib"
#import "deckle/materials/Fog.glsllib"
#import "deckle/materials/Lamps.glsllib"
#import "deckle/materials/Shade.glsllib"
#import "deckle/materials/Pattern.glsllib"

uniform vec3 g_CameraPosition;
uniform vec3 m_Colour;
uniform float m_Clearness;
uniform float m_Time;
uniform vec4 m_Trains[3];
uniform vec2 m_Drift;
uniform vec4 m_Rings[12];

in vec3 position;

// Small waves that cross, each bent by those before it so that no grid shows. Gives the slope, and the height in Z.
vec3 ripples(vec2 at) {
    vec3 sum = vec3(0.0);
    vec2 way = vec2(0.8, 0.6);
    float number = 3.8;
    for (int i = 0; i < 5; i++) {
        float phase = phaseAt(at, way * number) + m_Time * 0.55 * sqrt(number) + 1.4 * sum.z;
        sum += vec3(way * cos(phase), sin(phase)) * 0.8;
        way = mat2(-0.42, 0.91, -0.91, -0.42) * way;
        number *= 1.42;
    }
    return sum;
}

void main() {
    // Far off the ripples are finer than a pixel, and would only sparkle.
    float detail = 1.0 / (1.0 + 8.0 * length(fwidth(position.xz)));
    vec3 ripple = ripples(position.xz - m_Drift) * detail;
    vec2 slope = ripple.xy * 0.04;
    for (int i = 0; i < 3; i++) {
        slope += m_Trains[i].xy * m_Trains[i].w * cos(dot(m_Trains[i].xy, position.xz) + m_Trains[i].z);
    }
    float foam = 0.0;
    for (int i = 0; i < 12; i++) {
        if (m_Rings[i].w > 0.0) {
            vec2 outwards = position.xz - m_Rings[i].xy;
            float behind = 0.15 + 0.55 * m_Rings[i].z - length(outwards);
            float crest = m_Rings[i].w * exp(-behind * behind * 30.0) * cos(behind * 30.0);
            slope += normalize(outwards + 1e-5) * crest * 0.15;
            foam += smoothstep(0.05, 0.7, crest) * 0.6;
        }
    }
    vec3 look = normalize(position - g_CameraPosition);
    vec3 facing = normalize(vec3(-slope.x, 1.0, -slope.y));
    vec3 mirrored = reflect(look, facing);
    float sun = sunlight(position + vec3(slope.x, 0.0, slope.y), facing);
    float glancing = 1.0 - abs(dot(look, facing));

    vec3 daylight = ambientLight(facing) + m_SunColour * 0.85 * max(dot(facing, m_TowardsSun), 0.0) * sun;
    vec3 gleam = vec3(0.0);
    for (int i = 0; i < m_LampCount; i++) {
        vec3 towards;
        vec3 arriving = lampAt(i, position, towards);
        daylight += arriving * abs(dot(facing, towards));
        gleam += arriving * smoothstep(0.97, 1.0, dot(mirrored, towards));
    }
    vec3 sky = skyGradient(abs(mirrored.y));
    vec3 light = mix(m_Colour * daylight * (1.0 + 0.05 * ripple.z), sky, 0.04 + 0.6 * pow(glancing, 4.0));
    // A thin line of light runs along the near side of each ripple.
    float line = 1.0 - smoothstep(0.0, 0.1 + fwidth(ripple.z), abs(ripple.z - 0.8));
    foam = min(foam + 0.2 * detail * line * smoothstep(-0.2, 1.4, ripple.y), 1.0);
    light = mix(light, daylight, foam);
    float glint = sun * smoothstep(0.994, 0.999, dot(mirrored, m_TowardsSun));
    light = fogged(light + m_SunColour * glint + gleam, g_CameraPosition, position);

    float cover = 1.0 - m_Clearness * (1.0 - pow(glancing, 3.0)) * (1.0 - max(foam, glint));
    gl_FragColor = vec4(toDisplay(min(light, 1.0)) * cover, cover);
}
