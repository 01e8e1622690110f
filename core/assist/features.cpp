#include "assist/features.h"

#include "assist/four_floats.h"
#include "assist/lanes.h"

#include <numbers>

namespace kinemark {
namespace {

/// Sums over some pixels.
struct Sums {
    Lanes rising{};  ///< Edges in eight directions over a half turn.
    Lanes falling{}; ///< And in the opposite ones.
    cv::v_float32x4 colour = cv::v_setzero_f32();

    void add(const Sums& other, float weight)
    {
        rising += other.rising * weight;
        falling += other.falling * weight;
        colour = cv::v_fma(other.colour, cv::v_setall_f32(weight), colour);
    }
};

/// Each pixel's slope in the colour that changes most there.
void slopesOf(const cv::Mat4f& patch, int y, float* across, float* down, float* steepness)
{
    const cv::Vec4f* row = patch[y];
    const cv::Vec4f* above = patch[std::max(y - 1, 0)];
    const cv::Vec4f* below = patch[std::min(y + 1, patch.rows - 1)];
    for (int x = 0; x < patch.cols; x += 4) {
        std::array<cv::v_float32x4, 4> dx;
        std::array<cv::v_float32x4, 4> dy;
        for (int pixel = 0; pixel < 4; ++pixel) {
            dx[pixel] = cv::v_load(row[std::min(x + pixel + 1, patch.cols - 1)].val) -
                        cv::v_load(row[std::max(x + pixel - 1, 0)].val);
            dy[pixel] = cv::v_load(below[x + pixel].val) - cv::v_load(above[x + pixel].val);
        }
        std::array<cv::v_float32x4, 4> xs;
        std::array<cv::v_float32x4, 4> ys;
        cv::v_transpose4x4(dx[0], dx[1], dx[2], dx[3], xs[0], xs[1], xs[2], xs[3]);
        cv::v_transpose4x4(dy[0], dy[1], dy[2], dy[3], ys[0], ys[1], ys[2], ys[3]);
        cv::v_float32x4 most = xs[0] * xs[0] + ys[0] * ys[0];
        for (const int colour : {1, 2}) {
            const cv::v_float32x4 square = xs[colour] * xs[colour] + ys[colour] * ys[colour];
            xs[0] = cv::v_select(square > most, xs[colour], xs[0]);
            ys[0] = cv::v_select(square > most, ys[colour], ys[0]);
            most = cv::v_max(square, most);
        }
        cv::v_store(across + x, xs[0]);
        cv::v_store(down + x, ys[0]);
        cv::v_store(steepness + x, cv::v_sqrt(most));
    }
}

/// Each pixel counts for the four cells around it, by nearness. There is a further ring of cells, which is incomplete.
KINEMARK_VECTORISED void sumCells(const cv::Mat4f& patch, Sums* cells, int stride)
{
    Lanes cosines{};
    Lanes sines{};
    for (int lane = 0; lane < laneCount; ++lane) {
        cosines[lane] = std::cos(std::numbers::pi_v<float> * static_cast<float>(lane) / laneCount);
        sines[lane] = std::sin(std::numbers::pi_v<float> * static_cast<float>(lane) / laneCount);
    }
    // An edge counts for the directions within this angle's cosine of its own.
    constexpr float spread = 0.85F;
    cv::Mat1f slopes(3, patch.cols);
    const float* across = slopes[0];
    const float* down = slopes[1];
    const float* steepness = slopes[2];
    for (int y = 0; y < patch.rows; ++y) {
        slopesOf(patch, y, slopes[0], slopes[1], slopes[2]);
        const float lower = (static_cast<float>(y % cellPixels) + 0.5F) / cellPixels;
        Sums* cell = cells + static_cast<std::ptrdiff_t>(y / cellPixels) * stride;
        Sums left;
        for (int x = 0; x < patch.cols; x += cellPixels, ++cell) {
            Sums right;
            for (int pixel = 0; pixel < cellPixels; ++pixel) {
                const Lanes along = cosines * across[x + pixel] + sines * down[x + pixel];
                const Lanes rising = along - spread * steepness[x + pixel];
                const Lanes falling = -along - spread * steepness[x + pixel];
                const Sums own{rising > 0 ? rising : Lanes{}, falling > 0 ? falling : Lanes{},
                               cv::v_load(patch(y, x + pixel).val)};
                const float share = (static_cast<float>(pixel) + 0.5F) / cellPixels;
                left.add(own, 1 - share);
                right.add(own, share);
            }
            cell->add(left, 1 - lower);
            cell[stride].add(left, lower);
            left = right;
        }
        cell->add(left, 1 - lower);
        cell[stride].add(left, lower);
    }
}

} // namespace

KINEMARK_VECTORISED Features featuresOf(const cv::Mat4f& patch)
{
    Features features(patch.rows / cellPixels - 1, patch.cols / cellPixels - 1);
    const int stride = features.cols + 2;
    std::vector<Sums> cells(static_cast<std::size_t>(stride) * (features.rows + 2));
    sumCells(patch, cells.data(), stride);
    std::vector<float> energies;
    energies.reserve(cells.size());
    for (const Sums& cell : cells) {
        energies.push_back(sumOf((cell.rising + cell.falling) * (cell.rising + cell.falling)));
    }
    constexpr float faintest = 40'000;
    constexpr float strongest = 0.25F;
    for (int y = 0; y < features.rows; ++y) {
        for (int x = 0; x < features.cols; ++x) {
            const int place = (y + 1) * stride + x + 1;
            const auto inRow = [&](int middle) {
                return energies[middle - 1] + 2 * energies[middle] + energies[middle + 1];
            };
            // Against the contrast around it, so that light and shade look alike.
            const float scale =
                2 / std::sqrt(inRow(place - stride) + 2 * inRow(place) + inRow(place + stride) + faintest);
            const Sums& cell = cells[place];
            const Lanes both = (cell.rising + cell.falling) * scale;
            const Lanes sign = (cell.rising - cell.falling) * scale;
            float* out = features(y, x).val;
            for (int lane = 0; lane < laneCount; ++lane) {
                out[lane] = std::min(both[lane], strongest) - 0.1F;
            }
            cv::Vec4f colour;
            cv::v_store(colour.val, cell.colour * cv::v_setall_f32(1.0F / (cellPixels * cellPixels)));
            out[8] = (colour[0] + colour[1] + colour[2] - 330) * (0.1F / 255);
            out[9] = (colour[2] - colour[1]) * (1.6F / 255);
            out[10] = (colour[0] - (colour[1] + colour[2]) / 2) * (1.6F / 255);
            out[11] = (colour[3] - 0.5F) * 0.15F;
            for (int pair = 0; pair < 4; ++pair) {
                out[12 + pair] = 0.7F * std::clamp(sign[2 * pair] + sign[2 * pair + 1], -strongest, strongest);
            }
        }
    }
    return features;
}

} // namespace kinemark
