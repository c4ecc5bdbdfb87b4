#include "core/models/runtime/trainer.h"

#include "core/base/error.h"
#include "core/ml/runtime/adam.h"
#include "core/ml/runtime/precision.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <torch/torch.h>

namespace ks {
namespace {

QString keyOf(JobDescription job, const Json &data)
{
    job.study.clear();
    job.threads = 0;
    job.device = DeviceChoice::Auto;
    job.llm = {};
    job.judge.reset();
    return QString::fromLatin1(
        QCryptographicHash::hash(Json::array({job, data}).dump(), QCryptographicHash::Sha1).toHex());
}

/// Empty if there is none. A damaged one costs only time.
ModelFile readCheckpoint(const QString &path)
{
    try {
        return ModelFile::read(path);
    } catch (const std::exception &) {
        return {Json::object()};
    }
}

} // namespace

Trainer::Trainer(JobContext &context, const Json &data)
    : m_context(context), m_key(keyOf(context.job(), data)),
      m_mixed(context.job().mixedPrecision.value_or(context.device().is_cuda() &&
                                                    context.job().preset == Preset::Default) &&
              hasBfloat16(context.device()))
{
    context.addToResult("precision", m_mixed ? "bfloat16" : "float32");
    if (context.job().task != Task::Train)
        return;
    ModelFile stored = readCheckpoint(checkpointPath(context.study(), context.job().model));
    if (stored.description.value("key", QString()) == m_key) {
        m_resumedAt = stored.description.at("step").get<int>();
        m_curve = stored.description.at("curve").get<Curve>();
        m_checkpoint = std::move(stored);
        context.note(fill(Tr::tr("Resumed from step %1."), m_resumedAt));
    } else if (!stored.tensors.empty()) {
        context.note(Tr::tr("The labels or settings have changed since the checkpoint, so training began anew."));
    }
}

void Trainer::reseed(int step)
{
    m_random = Random(m_context.job().seed * 1'000'003U + std::uint32_t(step));
    torch::manual_seed(m_random.bits());
}

void Trainer::train(torch::nn::Module &network, const TrainingPlan &plan, const Objective &objective,
                    const Progress &progress)
{
    constexpr int pointsOfCurve = 40;
    constexpr qint64 checkpointMs = 30'000;
    const std::string prefix = "part" + std::to_string(m_part) + '.';
    Adam adam(network.parameters(), plan.weightDecay, plan.scheduled);
    int step = std::clamp(m_resumedAt - m_stepsBefore, 0, plan.steps);
    if (step > 0)
        m_checkpoint.restore(prefix, network);
    if (step > 0 && step < plan.steps)
        m_checkpoint.restore("adam.", adam.state());
    // These share the live tensors.
    m_checkpoint.put(prefix, network);
    if (step < plan.steps)
        m_checkpoint.put("adam.", adam.state());

    network.train();
    ShrinkingBatch batch(plan.batch);
    QDeadlineTimer nextCheckpoint(checkpointMs);
    std::vector<double> losses;
    try {
        for (; step < plan.steps; ++step) {
            const double done = (step + 0.5) / plan.steps;
            progress.report(done, Tr::tr("Training"));
            reseed(m_stepsBefore + step);
            losses.push_back(takeStep(network, objective, batch, done));
            adam.step(plan.learningRate * (plan.scheduled ? computeLearningRateFactor(done) : 1),
                      plan.scheduled ? std::optional(2.0) : std::nullopt);
            if ((step + 1) % std::max(plan.steps / pointsOfCurve, 10) == 0 || step + 1 == plan.steps) {
                addPoint(network, objective, m_stepsBefore + step + 1, done,
                         std::reduce(losses.begin(), losses.end()) / double(losses.size()));
                losses.clear();
            }
            if (nextCheckpoint.hasExpired()) {
                saveCheckpoint(m_stepsBefore + step + 1);
                nextCheckpoint.setRemainingTime(checkpointMs);
            }
        }
    } catch (const Cancelled &) {
        saveCheckpoint(m_stepsBefore + step);
        throw;
    }
    network.eval();
    m_stepsBefore += plan.steps;
    ++m_part;
}

double Trainer::takeStep(torch::nn::Module &network, const Objective &objective, ShrinkingBatch &batch,
                         double done) const
{
    double value = 0;
    batch.run([&](std::size_t size) {
        network.zero_grad();
        torch::Tensor loss;
        {
            const MixedPrecision precision(m_context.device(), m_mixed);
            loss = objective.loss(size, done);
        }
        value = loss.item<double>();
        if (!std::isfinite(value))
            throw Error(Tr::tr("Training diverged. Check the signals' units for values far out of range."));
        loss.backward();
    });
    return value;
}

void Trainer::addPoint(torch::nn::Module &network, const Objective &objective, int step, double done, double loss)
{
    const torch::NoGradGuard noGradients;
    network.eval();
    // The same signal each time.
    reseed(-1);
    m_curve.push_back({m_part, step, loss, objective.validation(done)});
    network.train();
    storeCurve(m_context.study(), m_context.run(), m_curve);
}

void Trainer::saveCheckpoint(int step)
{
    if (m_context.job().task != Task::Train || step <= m_resumedAt)
        return;
    m_checkpoint.description = {{"key", m_key}, {"step", step}, {"curve", m_curve}};
    m_checkpoint.write(checkpointPath(m_context.study(), m_context.job().model));
}

} // namespace ks
