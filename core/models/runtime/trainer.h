#pragma once

#include "core/base/random.h"
#include "core/models/job_context.h"
#include "core/models/runtime/device.h"

namespace ks {

struct TrainingPlan
{
    int steps = 0;
    std::size_t batch = 0;
    double learningRate = 0;
    double weightDecay = 0;
    /// AdamW with clipped gradients, a warm-up and a cosine decay; otherwise plain Adam at a constant rate.
    bool scheduled = true;
};

struct Objective
{
    /// For a batch size, and the share of the training that is done.
    std::function<torch::Tensor(std::size_t, double)> loss;
    /// The loss on signal that the network has not learnt from at that share, if there is any.
    std::function<std::optional<double>(double)> validation;
};

/// Trains the networks of one model, one after another, and keeps the run's curve. A training job leaves a checkpoint
/// when it stops early, and the same job on the same data goes on from there to the same weights.
class Trainer
{
public:
    /// `data` stands for everything besides the job that shapes the weights.
    Trainer(JobContext &context, const Json &data);

    /// For all chance in a step. It is seeded anew for each, so a checkpoint need not hold it.
    Random &random() { return m_random; }
    /// Leaves the network in evaluation mode.
    void train(torch::nn::Module &network, const TrainingPlan &plan, const Objective &objective,
               const Progress &progress);

private:
    void reseed(int step);
    double takeStep(torch::nn::Module &network, const Objective &objective, ShrinkingBatch &batch, double done) const;
    void addPoint(torch::nn::Module &network, const Objective &objective, int step, double done, double loss);
    void saveCheckpoint(int step);

    JobContext &m_context;
    QString m_key;
    bool m_mixed;
    Random m_random{0};
    Curve m_curve;
    ModelFile m_checkpoint;
    int m_resumedAt = 0;
    int m_part = 0;
    int m_stepsBefore = 0; ///< Those of the earlier parts.
};

} // namespace ks
