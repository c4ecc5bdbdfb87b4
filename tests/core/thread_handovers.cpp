// Qt and OpenMP are not built for the thread sanitizer, which therefore misses the locks inside them. These stand in
// front of the functions through which work passes between threads, and tell the sanitizer of each hand-over.
#ifdef __SANITIZE_THREAD__

#include <QEvent>
#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

extern "C" void AnnotateIgnoreWritesBegin(const char *file, int line);
extern "C" void AnnotateIgnoreWritesEnd(const char *file, int line);

namespace {

template <class Function>
Function *original(const char *symbol)
{
    return reinterpret_cast<Function *>(dlsym(RTLD_NEXT, symbol));
}

const bool listensToEvents = QInternal::registerCallback(QInternal::EventNotifyCallback, [](void **receiverAndEvent) {
    if (static_cast<QEvent *>(receiverAndEvent[1])->type() == QEvent::MetaCall)
        __tsan_acquire(receiverAndEvent[0]);
    return false;
});

} // namespace

void QThreadPool::start(std::function<void()> work, int priority)
{
    auto *task = new std::function<void()>(std::move(work));
    __tsan_release(task);
    // Qt allocates pages of its queue here, and the pool's thread frees them.
    AnnotateIgnoreWritesBegin(__FILE__, __LINE__);
    original<void(QThreadPool *, std::function<void()>, int)>("_ZN11QThreadPool5startESt8functionIFvvEEi")(
        this,
        [task, this]() __attribute__((no_sanitize_thread)) {
            __tsan_acquire(task);
            (*std::unique_ptr<std::function<void()>>(task))();
            __tsan_release(this);
        },
        priority);
    AnnotateIgnoreWritesEnd(__FILE__, __LINE__);
}

bool QThreadPool::waitForDone(int milliseconds)
{
    const bool done = original<bool(QThreadPool *, int)>("_ZN11QThreadPool11waitForDoneEi")(this, milliseconds);
    __tsan_acquire(this);
    return done;
}

bool QMetaObject::invokeMethodImpl(QObject *receiver, QtPrivate::QSlotObjectBase *slot, Qt::ConnectionType type,
                                   void *result)
{
    __tsan_release(receiver);
    return original<decltype(invokeMethodImpl)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv")(
        receiver, slot, type, result);
}

extern "C" void GOMP_parallel(void (*work)(void *), void *data, unsigned threads, unsigned flags)
{
    struct Region
    {
        void (*work)(void *);
        void *data;
    } region{work, data};
    // The start and the end need an address each, or a thread that starts late would seem to follow one that has ended.
    __tsan_release(&region.work);
    original<decltype(GOMP_parallel)>("GOMP_parallel")(
        [](void *shared) {
            auto *own = static_cast<Region *>(shared);
            __tsan_acquire(&own->work);
            own->work(own->data);
            __tsan_release(&own->data);
        },
        &region, threads, flags);
    __tsan_acquire(&region.data);
}

#endif
